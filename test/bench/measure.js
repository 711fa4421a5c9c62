export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Each job's median time in milliseconds. The jobs take turns, after a round to warm up. */
export async function timeInTurns(jobs, rounds) {
  const times = jobs.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [place, job] of jobs.entries()) {
      const began = performance.now();
      await job();
      if (round > 0) times[place].push(performance.now() - began);
    }
  }
  return times.map(median);
}

export function printTable(title, rows) {
  const text = (value) => (typeof value === 'number' ? String(Number(value.toPrecision(3))) : value);
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => text(row[column]).length)));
  console.log(`\n${title}`);
  for (const row of rows)
    console.log(row.map((value, i) => text(value)[i === 0 ? 'padEnd' : 'padStart'](widths[i])).join('  '));
}
