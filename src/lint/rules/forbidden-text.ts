import { findAddedViolations } from '../../guard/added.ts';
import { guardsOf } from '../../guard/guards.ts';
import { describeGuard, wayOut } from '../../guard/wording.ts';
import type { RangeContext } from '../change.ts';
import type { Rule } from '../rule.ts';

export const forbiddenText: Rule<RangeContext> = {
  code: 'forbidden-text',
  level: 'FAIL',
  explanation: 'An added line holds text that a decision in force forbids in that file.',
  check: ({ workspace, ledger, range }) =>
    findAddedViolations(workspace.root, range, range.paths.length > 0 ? guardsOf(ledger.decisions) : []).map(
      ({ guard, path, line }) => ({ file: path, line, message: describeGuard(guard), fix: wayOut(guard) }),
    ),
};
