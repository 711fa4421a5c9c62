import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';

const running = new Set<ChildProcessWithoutNullStreams>();

/** Starts a process in a group of its own, so that its children can be ended with it. */
export function startProcess(command: string, args: readonly string[] | 'in a shell'): ChildProcessWithoutNullStreams {
  const options = { detached: process.platform !== 'win32' };
  const child = args === 'in a shell' ? spawn(command, { ...options, shell: true }) : spawn(command, args, options);
  running.add(child);
  // A program may end without reading its input.
  child.stdin.on('error', () => {});
  return child;
}

export function endProcess(child: ChildProcessWithoutNullStreams): void {
  if (!running.delete(child) || child.pid === undefined) return;
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    else process.kill(-child.pid, 'SIGKILL');
  } catch {
    // The whole group has ended by itself.
  }
}

/** Ctrl+C reaches only our own group. */
export function endProcessesOnExit(): void {
  process.on('exit', () => running.forEach(endProcess));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130));
}
