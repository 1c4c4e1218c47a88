import { label } from '../../decisions/decision.ts';
import type { Reopening } from '../../recall/reopen.ts';
import { type Line, styled } from '../terminal.ts';
import { field } from './recalled.ts';

/** The warning after `add` or `propose`. */
export function reopeningLines(reopenings: readonly Reopening[], newcomer: { id: string; isInForce: boolean }): Line[] {
  return reopenings.flatMap(({ decision, option }) => [
    [
      styled('yellow', 'warning:'),
      option === undefined
        ? ` this nearly repeats ${label(decision)}`
        : ` this re-opens ${label(decision)}, which rejected "${option}"`,
    ],
    ...field('Why', decision.why),
    ...field('Rejected', option && decision.rejected),
    `  to replace it${newcomer.isInForce ? '' : ', once this is accepted'}: decision supersede ${decision.id} --by ${newcomer.id}`,
  ]);
}
