/** Seeded and quick in CI. `FUZZ=100` runs each property a hundred times as long, from a fresh seed. */
export function runs(count) {
  const factor = Number(process.env.FUZZ ?? 0);
  return factor ? { numRuns: count * factor } : { seed: 20270102, numRuns: count };
}
