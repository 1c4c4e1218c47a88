import { decisionJson } from '../../decisions/json.ts';
import { readLedger } from '../../decisions/ledger.ts';
import { lookUp } from '../../decisions/look-up.ts';
import { listed } from '../../decisions/reference.ts';
import type { Invocation } from '../command.ts';
import { decisionLines } from '../render/decision.ts';
import { noteHiddenEntries } from '../render/hidden-entries.ts';

export function run({ args: [reference = ''], flags, terminal, workspace }: Invocation): void {
  const ledger = readLedger(workspace);
  noteHiddenEntries(terminal, ledger.log);
  const [decision, ...others] = lookUp(workspace, ledger, reference);
  if (flags.json) terminal.printJson(decisionJson(decision));
  else terminal.print(decisionLines(decision));
  terminal.note(listed(others).map((line) => `also matches: ${line}`));
}
