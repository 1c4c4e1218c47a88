import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ledgerOf } from '../../src/decisions/ledger.ts';
import { mermaidGraph } from '../../src/export/mermaid.ts';
import { parseLog } from '../../src/log/log.ts';
import { chain, entry, idOf, SHOP } from './logs.ts';

function graphOf(log) {
  const lines = [...mermaidGraph(ledgerOf(parseLog(Buffer.from(log), 'log')).decisions)];
  return lines.map((line) => line.trim()).filter((line) => !line.startsWith('classDef'));
}

test('draws the linked decisions with their status, and a proposal with a dotted arrow', () => {
  expect(graphOf(SHOP)).toEqual([
    'flowchart LR',
    'dec-00000001["Use MySQL<br>dec-00000001 · superseded"]:::retired',
    'dec-00000002["Queue in Redis<br>dec-00000002 · superseded"]:::retired',
    'dec-00000004["Use PostgreSQL<br>dec-00000004 · accepted"]:::accepted',
    'dec-00000006["Shard by region<br>dec-00000006 · proposed"]:::open',
    'dec-00000001 -->|superseded by| dec-00000004',
    'dec-00000002 -->|superseded by| dec-00000004',
    'dec-00000004 -.->|proposed| dec-00000006',
  ]);
});

test('a log with no link is still a diagram', () => {
  expect(graphOf(entry(idOf(1), 'Alone'))).toEqual(['flowchart LR', 'none["No decision supersedes another"]']);
});

test('entries that share an id stay apart', () => {
  const log = chain(2) + entry(idOf(1), 'Copy', { Supersedes: idOf(0) });
  expect(graphOf(log).at(-1)).toBe('dec-00000000 -->|superseded by| dec-00000001-2');
});

test('any title reads back from its label, which holds none of Mermaid’s syntax', () => {
  const titles = fc.string({ minLength: 1 }).map((text) => `a${text}z`);
  const property = fc.property(titles, (title) => {
    const [, label] = /\["(.*)<br>dec/.exec(graphOf(chain(1) + entry(idOf(1), title, { Supersedes: idOf(0) }))[2]);
    expect(label.replace(/#\d+;/g, '')).toMatch(/^[a-z\d ,.'()/?-]*$/i);
    expect(label.replace(/#(\d+);/g, (_, code) => String.fromCharCode(code))).toBe(title);
  });
  fc.assert(property, { seed: 6 });
});

test.each([
  ['Set direction TB', 'Set direction#32;TB'],
  ['1. Read www.example.org', '1#46; Read www#46;example.org'],
])('%s is not taken for a setting, a list or a link', (title, label) => {
  expect(graphOf(chain(1) + entry(idOf(1), title, { Supersedes: idOf(0) }))[2]).toContain(`["${label}<br>`);
});

test('survives a chain of 50,000 links', () => {
  expect(graphOf(chain(50_001)).filter((line) => line.includes('-->'))).toHaveLength(50_000);
});
