import type { CommandSpec } from '../command.ts';
import { STRICT } from './values.ts';

export const WATCH: CommandSpec = {
  name: 'watch',
  summary: 'check, and what has drifted between the log and the code?',
  examples: ['decision watch', 'decision watch --follow'],
  declare: (command) =>
    command
      .option(...STRICT)
      .option('--follow', 'keep running, and report again on change (in JSON, a line each time)'),
  load: () => import('../commands/watch.ts'),
};
