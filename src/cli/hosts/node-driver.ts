// A process of its own. One request a line; the marker tells a reply from whatever else reaches standard output.

import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { createDriver } from '../../program/javascript/driver.ts';
import type { Request } from '../../program/protocol.ts';

const [marker, file] = process.argv.slice(2);
const answer = createDriver(createRequire(file));

for await (const line of createInterface(process.stdin)) {
  process.stdout.write(`\n${marker}${JSON.stringify(await answer(JSON.parse(line) as Request))}\n`);
}
