import { STATUSES } from '../../decisions/status.ts';
import type { CommandSpec } from '../command.ts';
import { calendarDate, choice, wholeNumber } from './values.ts';

export const REFERENCE_HELP = 'an id, or text from a title';

export const READ: CommandSpec[] = [
  {
    name: 'list',
    summary: 'print decisions, newest first',
    examples: ['decision list --limit 10', 'decision list --status accepted --tag database --oneline'],
    declare: (command) =>
      command
        .option('--task <id>', 'only those of this task')
        .option('--limit <n>', 'at most this many', wholeNumber)
        .addOption(choice('--status <status>', 'only those with this status', STATUSES))
        .option('--tag <tag>', 'only those with this tag')
        .option('--since <date>', 'only those of this day or later', calendarDate)
        .option('--candidates', 'the candidates that wait for review, in place of the log')
        .option('--oneline', 'one line each: id, date, status, title'),
    load: () => import('../commands/list.ts'),
  },
  {
    name: 'show',
    summary: 'print one decision in full',
    examples: ['decision show PostgreSQL', 'decision show dec-a1b2c3d4 --json'],
    declare: (command) => command.argument('<ref>', REFERENCE_HELP),
    load: () => import('../commands/show.ts'),
  },
  {
    name: 'history',
    summary: 'print what a decision replaced, what replaced it, and every change',
    examples: ['decision history PostgreSQL'],
    declare: (command) => command.argument('<ref>', REFERENCE_HELP),
    load: () => import('../commands/history.ts'),
  },
];
