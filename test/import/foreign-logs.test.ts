import { expect, test } from 'vitest';
import { readForeignLog } from '../../src/import/logs/read-log.ts';
import { readPage } from '../../src/import/records/page.ts';

const read = (text, path = 'DECISIONS.md') => readForeignLog(readPage(path, text));
const brief = (text, path) => read(text, path).records.map(({ title, date, why }) => [title, date, why]);
const twice = (entry) =>
  `# Decisions\n\n${entry('Use Redis', '2026-03-01', 'it is fast', 1)}${entry('Drop cron', '2026-03-02', 'jobs overlap', 2)}`;

test.each([
  ['dated sections', (t, d, w) => `## ${d} — ${t}\n\n**Why:** ${w}\n\n`],
  ['stamped sections', (t, d, w) => `### [${d}-190410] ${t}\n**Status**: Accepted\n**Rationale**: ${w}\n---\n`],
  ['a date after the title', (t, d, w) => `## ${t} (${d})\n\n${w}\n\n`],
  [
    'numbered sections',
    (t, d, w, n) => `## D-00${n}: ${t}\n\n- **Date:** ${d}\n- **Decision:** ${t}\n- **Reason:** ${w}\n\n`,
  ],
  [
    'ADRs in one file',
    (t, d, w, n) => `## ADR-${n}: ${t}\n\n### Date\n\n${d}\n\n### Context\n\n${w}\n\n### Decision\n\n${t}\n\n`,
  ],
  [
    'ADRs at the top level',
    (t, d, w, n) => `# ${n}. ${t}\n\nDate: ${d}\n\n## Context\n\n${w}\n\n## Decision\n\n${t}\n\n`,
  ],
  [
    'numbered fields',
    (t, d, w, n) => `## ${n}. ${t}\n\nDate: ${d}\n\n### ${n}.1 Decision\n\n${t}\n\n### ${n}.2 Why\n\n${w}\n\n`,
  ],
  ['sections under a day', (t, d, w) => `## ${d}\n\n### ${t}\n\n${w}\n\n`],
  ['a day with fields', (t, d, w) => `## ${d}\n\nDecision: ${t}\nWhy: ${w}\n\n`],
  ['items under a day', (t, d, w) => `## ${d}\n\n- ${t}\n  - Why: ${w}\n\n`],
  ['labelled lines', (t, d, w) => `[${d}] [Kim] DECISION: ${t}\nREASON: ${w}\n\n`],
  ['one line each', (t, d, w) => `[${d}] DECISION: ${t}. REASON: ${w}\n`],
  ['dated items', (t, d, w) => `- **${d}**: ${t}. Why: ${w}\n`],
  ['bold paragraphs', (t, d, w, n) => `**D${n} — ${t}**\nDate: ${d}\nWhy: ${w}\n\n`],
  ['a table', (t, d, w, n) => `${n === 1 ? '| Date | Decision | Rationale |\n|-|-|-|\n' : ''}| ${d} | ${t} | ${w} |\n`],
  [
    'a table with gaps',
    (t, d, w, n) => `${n === 1 ? '| Date | Decision | Rationale |\n|-|-|-|\n' : ''}| ${d} | ${t} | ${w} |\n\n`,
  ],
])('reads %s', (_, entry) => {
  expect(brief(twice(entry))).toEqual([
    ['Use Redis', '2026-03-01', 'it is fast'],
    ['Drop cron', '2026-03-02', 'jobs overlap'],
  ]);
});

test('a dated section keeps its subsections and dated items', () => {
  const text = '## 2026-03-01 — Use Redis\n\nIt is fast.\n\n- 2026-03-05: rolled out\n\n### Rollout\n\nSlowly.\n';
  expect(read(text).records.map(({ title }) => title)).toEqual(['Use Redis']);
});

test('a summary table lends its status and adds no record', () => {
  const text =
    '| # | Decision | Status | Date |\n|-|-|-|-|\n| D1 | Redis | Rejected | 2026-03-01 |\n\n## D1: Use Redis\n\nWhy: fast\n';
  expect(read(text).records).toMatchObject([{ title: 'Use Redis', status: 'deprecated', date: '2026-03-01' }]);
});

test('a group gives its status to the records that state none', () => {
  const text =
    '## Rejected decisions\n\n### Use Redis\n\nWhy: fast\n\n## Active decisions\n\n### Drop cron\n\nWhy: overlap\n';
  expect(read(text).records.map(({ status }) => status)).toEqual(['deprecated', 'accepted']);
});

test('splits a line of alternatives', () => {
  const [record] = read(
    '## Use Redis\n\nDecision: Redis\n\nAlternatives considered: Memcached (no lists; no disk); a file.\n',
  ).records;
  expect(record.rejected.map(({ option }) => option)).toEqual(['Memcached (no lists; no disk)', 'a file']);
});

test('lists what is not a record', () => {
  const { records, skipped } = read(
    '# Decisions\n\n## Template\n\n**Why:** …\n\n## Why Redis?\n\nIt is fast.\n\n## Contacts\n\nAsk Kim.\n',
  );
  expect(records.map(({ title }) => title)).toEqual(['Why Redis?']);
  expect(skipped.map(({ line }) => line)).toEqual([3, 11]);
});

test('finds nothing in a manual, a changelog or an index', () => {
  expect(brief('# Guide\n\n## 1. Install\n\nRun it.\n\n## Why this tool?\n\nIt is fast.\n', 'guide.md')).toEqual([]);
  expect(brief('# News\n\n## 2026-03-01\n\n- Fixed a crash\n', 'news.md')).toEqual([]);
  expect(brief('| ADR | Title | Status |\n|-|-|-|\n| [1](0001-a.md) | Use Redis | Accepted |\n')).toEqual([]);
});

test('keeps apart the records of a log whose heading levels are mixed', () => {
  const dated = (title) => `### 2026-03-01: ${title}\n**By:** Kim\n**What:** it\n**Why:** so\n\n`;
  const pasted = '# Decision: Drop cron\n\n## Context\n\nJobs overlap.\n\n## Decision\n\nNo cron.\n\n';
  expect(brief(`# Decisions\n\n${dated('Use Redis')}${pasted}${dated('Pin Node')}`)).toEqual([
    ['Use Redis', '2026-03-01', 'so'],
    ['Drop cron', null, 'Jobs overlap.'],
    ['Pin Node', '2026-03-01', 'so'],
  ]);
});

test('a dated record may be titled like guidance or a group', () => {
  expect(
    brief('## 2026-03-01: Log format\n\nJSON.\n\n## Use a write-ahead log\n\nIt is safe.\n').map(([title]) => title),
  ).toEqual(['Log format', 'Use a write-ahead log']);
});
