import type { CommandSpec } from '../command.ts';
import { choice, STRICT } from './values.ts';

export const CHECK: CommandSpec = {
  name: 'check',
  summary: 'is the log sound, and does a commit or a branch keep to it?',
  examples: [
    'decision check --strict',
    'decision check --staged',
    'decision check --base origin/main --format markdown',
  ],
  declare: (command) =>
    command
      .option('--staged', 'judge what is being committed')
      .option('--base <rev>', 'judge what was committed since the merge base with this revision')
      .option(...STRICT)
      .addOption(choice('--format <format>', 'how to print findings', ['text', 'github', 'markdown'])),
  load: () => import('../commands/check.ts'),
};
