import type { CommandSpec } from '../command.ts';
import { choice, STRICT } from './values.ts';

export const CHECK: CommandSpec = {
  name: 'check',
  summary: 'is the log sound?',
  examples: ['decision check --strict'],
  declare: (command) =>
    command.option(...STRICT).addOption(choice('--format <format>', 'how to print findings', ['text', 'github'])),
  load: () => import('../commands/check.ts'),
};
