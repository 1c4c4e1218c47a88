// Measures the quote check: tsx bench/quotes.ts CASES.jsonl…
// Each line of a file holds {"quote", "decision", "supported", "kind"}.
import { readFileSync } from 'node:fs';
import { findObjection } from '../src/candidates/support/check.ts';

interface Case {
  quote: string;
  decision: string;
  supported: boolean;
  kind: string;
}

const paths = process.argv.slice(2);
if (paths.length === 0) {
  console.error('Usage: tsx bench/quotes.ts CASES.jsonl…');
  process.exitCode = 2;
}

for (const path of paths) {
  const lines = readFileSync(path, 'utf8').split('\n');
  const cases = lines.filter((line) => line.trim() !== '').map((line): Case => JSON.parse(line));
  const results = cases.map((one) => ({ ...one, objection: findObjection(one.decision, one.quote) }));
  for (const { kind, quote, decision, supported, objection } of results) {
    if (supported === !objection) continue;
    const verdict = objection ? `refused (${objection.kind}: ${objection.words.join(', ')})` : 'ACCEPTED';
    console.log(`${kind}: ${verdict}\n  quote:    ${JSON.stringify(quote)}\n  decision: ${decision}`);
  }
  const accepted = (label: boolean) => {
    const group = results.filter(({ supported }) => supported === label);
    const count = group.filter(({ objection }) => !objection).length;
    return `${count} of ${group.length} (${((100 * count) / group.length).toFixed(1)}%)`;
  };
  console.log(`${path}: accepted ${accepted(true)} supported, ${accepted(false)} unsupported`);
}
