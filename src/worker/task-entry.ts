import { MazeError, messageOf } from '../maze/error.ts';
import { type TaskName, type TaskReply, TASKS } from './tasks.ts';

async function answer(name: TaskName, args: unknown[]): Promise<void> {
  try {
    const result = await (TASKS[name] as (...given: unknown[]) => unknown)(...args);
    postMessage({ result } satisfies TaskReply);
  } catch (error) {
    const message = error instanceof MazeError ? error.message : `That could not be done: ${messageOf(error)}.`;
    postMessage({ error: message } satisfies TaskReply);
  }
}

addEventListener('message', ({ data }: MessageEvent<[TaskName, unknown[]]>) => void answer(...data));
