/** "Escaped in 11 minute(s).", "Moves: 11" or "11". Null if the text gives no one number. */
export function countIn(text: string): number | null {
  const bare = text.replace(/[([][^()[\]]*[)\]]/g, '').replace(/(?<=\d),(?=\d{3}\b)/g, '');
  const named = [
    ...bare.matchAll(
      /(?<!\d[.,]?)(-?\d+(?:\.\d+)?) (?:move|step|minute|cell)|(?:length|distance|moves|steps|cost)\b[^\d\n-]{0,20}(-?\d+(?:\.\d+)?)/gi,
    ),
  ];
  const onLastLine =
    bare
      .trim()
      .split('\n')
      .at(-1)!
      .match(/-?\d+(?:\.\d+)?/g) ?? [];
  const lengths = named.filter(([all]) => !/cell/i.test(all));
  if (onLastLine.length === 1 && /^\s*\S+\s*$/.test(bare.trim().split('\n').at(-1)!)) return Number(onLastLine[0]);
  const [, before, after] = lengths.at(-1) ?? named.at(-1) ?? [];
  return (before ?? after) ? Number(before ?? after) : onLastLine.length === 1 ? Number(onLastLine[0]) : null;
}
