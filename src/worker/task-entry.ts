// This file must import nothing that the tasks share. Their chunks would import it back, and WebKit then runs it twice.

import type { TaskName } from './tasks.ts';

addEventListener('message', ({ data }: MessageEvent<[TaskName, unknown[]]>) => {
  import('./tasks.ts').then(async ({ answer }) => postMessage(await answer(...data))).catch(reportError);
});
