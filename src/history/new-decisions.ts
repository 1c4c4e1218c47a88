import type { Decision } from '../decisions/decision.ts';
import { ledgerOf } from '../decisions/ledger.ts';
import { pairEntries } from './pairing.ts';
import type { Range } from './range.ts';

/** The decisions that neither the start of the range nor the base itself has. */
export function newDecisions({ earlier, base, now }: Range): Decision[] {
  const added = [...new Set([...earlier, base ?? []].flat())].map(
    ({ log }) => new Set(pairEntries(log.entries, now.log.entries).added),
  );
  return ledgerOf(now.log).decisions.filter(({ entry }) => added.every((entries) => entries.has(entry)));
}
