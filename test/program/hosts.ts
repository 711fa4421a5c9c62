import { loadProgram } from '../../src/program/host.ts';
import { createDriver } from '../../src/program/javascript/driver.ts';

const missing = (name) => {
  throw new Error(name);
};

/** A JavaScript program, run in this process. Its replies go through JSON, as they do from a worker. */
export function hostOf(source) {
  return loadProgram(source, 'javascript', async () => {
    const answer = createDriver(missing);
    return { send: async (request) => JSON.parse(JSON.stringify(await answer(request))), close() {} };
  });
}

/** Replaces a text that must be there, so that a planted bug cannot go missing. */
export function planted(source, before, after) {
  if (!source.includes(before)) throw new Error(`The source has no ${before}`);
  return source.replace(before, after);
}
