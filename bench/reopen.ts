// Usage: tsx bench/reopen.ts [--misses] FOLDER…
// A folder holds decisions.jsonl ({title, why, rejected}) and reopen.jsonl ({title, why, reopens: a title or null}).
import { parseArgs } from 'node:util';
import { findReopenings } from '../src/recall/reopen.ts';
import { share } from './labelled.ts';
import { readProject } from './reopen-cases.ts';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { misses: { type: 'boolean' } } });
if (positionals.length === 0) throw new Error('usage: tsx bench/reopen.ts [--misses] FOLDER…');
const judged = positionals.flatMap(judge);
const rows = [...positionals, 'all'].map((name) => {
  const cases = judged.filter(({ folder }) => name === 'all' || name === folder);
  const [reopenings, others] = [cases.filter(({ reopens }) => reopens), cases.filter(({ reopens }) => !reopens)];
  return [
    name,
    { caught: share(reopenings, ({ isRight }) => isRight), 'false alarms': share(others, ({ isRight }) => !isRight) },
  ];
});
console.table(Object.fromEntries(rows));
for (const { title, isRight, reopens } of values.misses ? judged : []) {
  if (!isRight) console.log(reopens ? 'missed:' : 'false alarm:', title);
}

function judge(folder: string) {
  const { decisions, cases } = readProject(folder);
  return cases.map((each) => {
    const warned = findReopenings(decisions, each).map(({ decision }) => decision.title);
    return { ...each, folder, isRight: each.reopens ? warned.includes(each.reopens) : warned.length === 0 };
  });
}
