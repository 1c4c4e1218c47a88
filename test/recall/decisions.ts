import { ledgerOf } from '../../src/decisions/ledger.ts';
import { formatEntry } from '../../src/log/format.ts';
import { parseLog } from '../../src/log/log.ts';

/** The decisions of a log that the writer made from `[title, fields]` pairs. A list of values repeats its key. */
export function decisionsOf(...records) {
  const entries = records.map(([title, given = {}], index) => {
    const all = { Task: 't-1', Head: 'none', Why: 'it suits', Id: `dec-${10_000_000 + index}`, ...given };
    const fields = Object.entries(all).flatMap(([key, values]) => [values].flat().map((value) => ({ key, value })));
    return formatEntry({ date: '2027-01-02', title, fields });
  });
  return decisionsIn(entries.join(''));
}

export function decisionsIn(text) {
  return ledgerOf(parseLog(Buffer.from(text), 'log')).decisions;
}
