import type { CommandSpec } from '../command.ts';
import { REASON } from './change.ts';

export const WAIVE: CommandSpec[] = [
  {
    name: 'waive',
    summary: 'record that a committed entry was edited or removed by hand on purpose',
    examples: ['decision waive dec-a1b2c3d4 --reason "it held a secret"'],
    declare: (command) => command.argument('<id...>', 'the id of the entry, as check prints it').option(...REASON),
    load: () => import('../commands/waive.ts'),
  },
];
