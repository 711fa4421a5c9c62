import type { Maze } from '../../maze/maze.ts';
import type { SearchOptions } from '../engine/options.ts';
import { runSearch } from '../engine/run.ts';
import { Workspace } from '../engine/workspace.ts';
import { batchCutter } from './batch.ts';
import { SearchTrace } from './search-trace.ts';

/** Runs a whole search here and now. */
export function traceSearch(maze: Maze, options: SearchOptions): SearchTrace {
  const trace = new SearchTrace(maze, options);
  const workspace = new Workspace(maze, options);
  const cut = batchCutter(workspace, !trace.hasMarks);
  const search = runSearch(workspace, maze, options);
  while (!trace.outcome) {
    trace.outcome = search.next().value ?? null;
    trace.append(cut());
  }
  workspace.kernel.release();
  return trace;
}
