import driver from './Driver.java?raw';
import json from './Json.java?raw';
import program from './Program.java?raw';
import recorder from './Recorder.java?raw';
import rewriter from './Rewriter.java?raw';
import values from './Values.java?raw';

/** By file name. */
export const JAVA_SOURCES: Readonly<Record<string, string>> = {
  'Driver.java': driver,
  'Json.java': json,
  'Program.java': program,
  'Recorder.java': recorder,
  'Rewriter.java': rewriter,
  'Values.java': values,
};
