import { ledgerOf } from '../../src/decisions/ledger.ts';
import { formatEntry } from '../../src/log/format.ts';
import { parseLog } from '../../src/log/log.ts';

/** An entry as a person would type it, in majordomus's six-field shape. A field set to `undefined` is left out. */
export function handWritten(title, fields = {}, date = '2027-01-02') {
  const all = { Task: 't-1', Head: 'none', Why: 'a reason', Rejected: '-', Evidence: '-', Supersedes: '-', ...fields };
  const lines = Object.entries(all).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}\n`));
  return `\n## ${date} — ${title}\n${lines.join('')}`;
}

export function ledgerFrom(text) {
  return ledgerOf(parseLog(Buffer.from(text), 'decisions.md'));
}

/** An entry in the writer's shape. `number` gives its id and its time; other keys than the fixed ones are details. */
export function written(number, title, fields = {}) {
  const recorded = `${new Date(Date.UTC(2027, 0, 2, 0, 0, number)).toISOString()} by Test Author`;
  const all = { Task: 't-1', Head: 'none', Why: 'a reason', Id: idOf(number), Recorded: recorded, ...fields };
  const list = Object.entries(all).flatMap(([key, values]) => [values].flat().map((value) => ({ key, value })));
  return `\n${formatEntry({ date: '2027-01-02', title, fields: list })}`;
}

export function idOf(number) {
  return `dec-${String(number).padStart(8, '0')}`;
}
