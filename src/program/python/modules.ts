import driver from './driver.py?raw';
import recorder from './recorder.py?raw';
import rewrite from './rewrite.py?raw';

/** By file name. The prefix keeps them apart from a program's own modules. */
export const PYTHON_MODULES: Readonly<Record<string, string>> = {
  'mazestack_driver.py': driver,
  'mazestack_recorder.py': recorder,
  'mazestack_rewrite.py': rewrite,
};
