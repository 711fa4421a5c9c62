/** A fault in someone's input. Its message is fit to show them as it stands. */
export class MazeError extends Error {
  override readonly name: string = 'MazeError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
