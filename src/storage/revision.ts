// A revision is "WRITER:COUNT": which load of the page changed the work, and how many changes it had made by then.

export function revisionOf(writer: string, count: number): string {
  return `${writer}:${count}`;
}

export function writerOf(revision: string): string {
  return revision.split(':')[0];
}

export function countOf(revision: string): number {
  return Number(revision.split(':')[1] ?? 0);
}
