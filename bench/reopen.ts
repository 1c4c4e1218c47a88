// Usage: tsx bench/reopen.ts [--misses] FOLDER…
// A folder holds decisions.jsonl ({title, why, rejected}) and reopen.jsonl ({title, why, reopens: a title or null}).
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { NewDecision } from '../src/decisions/draft.ts';
import { writeEntries } from '../src/decisions/write.ts';
import { findReopenings } from '../src/recall/reopen.ts';
import { decisionsAfter, readCases, share } from './labelled.ts';

interface Case {
  title: string;
  why: string;
  reopens: string | null;
}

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
  const earlier = readCases<NewDecision>(join(folder, 'decisions.jsonl'));
  const decisions = decisionsAfter((workspace) =>
    writeEntries(workspace, (draft) => earlier.map((each) => draft.record(each))),
  );
  return readCases<Case>(join(folder, 'reopen.jsonl')).map((each) => {
    const warned = findReopenings(decisions, each).map(({ decision }) => decision.title);
    return { ...each, folder, isRight: each.reopens ? warned.includes(each.reopens) : warned.length === 0 };
  });
}
