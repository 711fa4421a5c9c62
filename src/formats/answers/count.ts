export interface Count {
  readonly count: number;
  readonly unit?: 'moves' | 'cells';
}

const NUMBER = /-?\d+(?:\.\d+)?/g;
const NAMED_NUMBER =
  /(?<!\d[.,]?)(-?\d+(?:\.\d+)?) (?:move|step|minute|cell)|(?:length|distance|moves|steps|cost)\b[^\d\n-]{0,20}(-?\d+(?:\.\d+)?)/gi;

/** "Escaped in 11 minute(s).", "Moves: 11" or "11". Null if the text gives no one number. */
export function countIn(text: string): Count | null {
  const bare = text.replace(/[([][^()[\]]*[)\]]/g, '').replace(/(?<=\d),(?=\d{3}\b)/g, '');
  const lastLine = bare.trim().split('\n').at(-1)!;
  const onLastLine = lastLine.match(NUMBER) ?? [];
  const standsAlone = onLastLine.length === 1 && /^\s*\S+\s*$/.test(lastLine);
  const named = standsAlone ? [] : [...bare.matchAll(NAMED_NUMBER)];
  const match = named.findLast(([all]) => !/cell/i.test(all)) ?? named.at(-1);
  if (!match && onLastLine.length !== 1) return null;
  // Among several numbers, each has only the words beside it: "Visited 9 cells, length 5".
  const beside = match ? match[0] + /^ ?\p{L}*/u.exec(bare.slice(match.index + match[0].length))![0] : lastLine;
  const unit = unitIn(text.match(NUMBER)!.length === 1 ? text : beside);
  return { count: Number(match ? (match[1] ?? match[2]) : onLastLine[0]), unit };
}

function unitIn(words: string): Count['unit'] {
  if (/\b(move|step|minute)/i.test(words)) return 'moves';
  return /\b(cell|square|node|room)/i.test(words) ? 'cells' : undefined;
}
