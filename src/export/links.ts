import type { Decision } from '../decisions/decision.ts';

/** What an open proposal will retire once it is accepted. */
export function wouldReplace({ status, supersedes }: Decision): Decision | undefined {
  return status === 'proposed' ? supersedes : undefined;
}
