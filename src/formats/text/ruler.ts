/** Whether a line numbers the columns: 0 1 2…, 1,2,3…, c0 c1…, A B C… or 0123456789012…, at least `least` of them. */
export function countsUp(text: string, least: number): boolean {
  const fields = text.slice(0, 200).match(/[^\s,;|"]+/g) ?? [];
  const marks = (fields.length === 1 ? fields[0].split('') : fields).slice(0, 12);
  const values = marks.map((mark) =>
    /^[a-z]$/i.test(mark) ? Number.parseInt(mark, 36) - 10 : Number(/\d+$/.exec(mark)?.[0]),
  );
  return values.length >= least && values[0] <= 1 && values.every((value, i) => value % 10 === (values[0] + i) % 10);
}
