import { expect, test } from 'vitest';
import { parseAdr } from '../../src/import/adr.ts';
import { companionKind, numberInName } from '../../src/import/file-names.ts';
import { readForeignLog } from '../../src/import/logs/read-log.ts';
import { readPage } from '../../src/import/records/page.ts';
import { readLeadingDate } from '../../src/log/date.ts';

const BODY = '\n\n## Context\n\nOrders need transactions.\n\n## Decision\n\nWe do it.\n';
const read = (head, path = 'adr/0007-use-postgresql.md') => parseAdr(path, head + BODY);
const logged = (text) =>
  readForeignLog(readPage('DECISIONS.md', `# Decisions\n\n${text}`)).records.map(({ title, why }) => [title, why]);

test.each([
  ['# Shop - SHOP-ADR-0007 - Use PostgreSQL', 'Use PostgreSQL'],
  ['# SHOP-ADR-Orders-0007: Use PostgreSQL', 'Use PostgreSQL'],
  ['# ADR-007 (D9): Use PostgreSQL', 'Use PostgreSQL'],
  ['# TDR 0007: Use PostgreSQL', 'Use PostgreSQL'],
  ['# ADR {007}: {Use PostgreSQL}', 'Use PostgreSQL'],
  ['# ADR-00n: ADR Title', 'use postgresql'],
  ['# Revisit ADR-0003: a second store', 'Revisit ADR-0003: a second store'],
  ['# Move to Java 7: the plan', 'Move to Java 7: the plan'],
])('the title of %j', (head, title) => expect(read(head).title).toBe(title));

test("a project's prefix in file names", () => {
  expect(['SHOP-ADR-0007-x.md', 'SHOP-ADR-Orders-0007-x.md'].map(numberInName)).toEqual(['0007', '0007']);
  expect(companionKind('SHOP-ADR-0000-template.md')).toBe('a template');
});

test.each([
  ['Status: :rejected:', 'deprecated'],
  ['## Status\n\n[![badge](https://badgen.net/badge/ADR/rejected/red/)](README.md)', 'deprecated'],
  ['## Status\n\n![Proposed][badge]', 'proposed'],
  ['## Status\n\nProvisional', 'proposed'],
  ['## Estado\n\nPropuesta', 'proposed'],
  ['- Durum: Reddedildi', 'deprecated'],
  ['Superseded by: 无', 'accepted'],
  ['상태: 대체됨', 'superseded'],
  ['> **Old** — This ADR has been superseded by `adr-009-x.md`.', 'superseded'],
  ['> **Note**: This ADR has been deprecated. See the wiki.', 'deprecated'],
  ['Status: Accepted\n\n## Notice\n\n**Update:** This ADR was superseded by [ADR 9](0009-x.md).', 'superseded'],
  ['Status: Accepted\n\n**Note:** The retry rule of this ADR has been superseded by ADR-9.', 'accepted'],
  ['Status: Accepted\n\n## Earlier work\n\n### ADR-2\n\nSuperseded by ADR-3', 'accepted'],
])('the status of %j', (facts, status) => {
  expect(read(`# Use PostgreSQL\n\n${facts}`)).toMatchObject({ status, doubts: [] });
});

test.each([
  '## Changelog\n\n- 2022-01-01: Add retries\n- Mar 4, 2021: First draft',
  '## Status\n\nDeprecated; was accepted on 2021-03-04.',
  '## Status\n\nAccepted. Widened (2022-01-01).\n\n## History\n\n- 2021-03-04: First draft',
  'Fecha: 4 de marzo de 2021',
  'Datum: 4. März 2021',
  'Дата: 4 марта 2021',
  '날짜: 2021년 3월 4일',
  '## Data da decisão\n\n2021-03-04',
])('the date of %j', (facts) => {
  expect(readLeadingDate(read(`# Use PostgreSQL\n\n${facts}`).date).date).toBe('2021-03-04');
});

test('an option with a verdict has lost, even when the winner is not listed', () => {
  const { rejected, considered } = read(
    '# A store\n\n## Considered options\n\n- **MySQL** — rejected: no JSON index\n- Files: simple',
  );
  expect(rejected).toEqual([{ option: 'MySQL', reason: 'no JSON index' }]);
  expect(considered).toEqual(['Files: simple']);
});

test('a bold paragraph after a list of options is not an option', () => {
  const { rejected } = read('# A store\n\n**Alternatives:**\n- MySQL\n- Files\n\n**Review:** in a year');
  expect(rejected.map(({ option }) => option)).toEqual(['MySQL', 'Files']);
});

test('a log that is one list, and an index that only looks like one', () => {
  expect(logged('1. **Use Redis here.**\n   It is fast.\n2. **Drop the cron job.** Jobs overlap.')).toEqual([
    ['Use Redis here', 'It is fast.'],
    ['Drop the cron job', 'Jobs overlap.'],
  ]);
  expect(logged('- [ADR-1](adr/1.md): Use Redis\n- [Drop cron](adr/2.md)')).toEqual([]);
});

test('a numbered preface is no record', () => {
  expect(logged('## 1. Overview\n\nThis is the log.\n\n## 2. Use Redis\n\nIt is fast.')).toEqual([
    ['Use Redis', 'It is fast.'],
  ]);
});

test('neither a time zone nor the title is taken for other text', () => {
  expect(logged('## 2026-03-01 01:38 BST - Use Redis\nReason/impact: it is fast')).toEqual([
    ['Use Redis', 'it is fast'],
  ]);
  expect(logged('**2026-03-01 — Use Redis**\nit is fast')).toEqual([['Use Redis', 'it is fast']]);
});
