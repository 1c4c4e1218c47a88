import { OUTCOMES } from '../../tasks/outcomes.ts';
import type { CommandSpec } from '../command.ts';
import { choice } from './values.ts';

export const TASKS: CommandSpec[] = [
  {
    name: 'start',
    summary: "begin this checkout's task; new decisions will name it",
    examples: [
      'decision start "Rework order storage" --profile deep-work',
      'decision start "Add refunds" --decisions PostgreSQL',
    ],
    declare: (command) =>
      command
        .argument('<text>', 'what the work is')
        .option('--profile <name>', 'routine, implementation (default), debugging, deep-work, or one from the config')
        .option('--decisions <ref...>', 'decisions that the work must respect'),
    load: () => import('../commands/start.ts'),
  },
  {
    name: 'finish',
    summary: 'end the task, if its contract is met',
    examples: [
      'decision finish --outcome completed --verify-command "npm test"',
      'DECISION_TASK=JIRA-42 decision finish --check --profile deep-work',
    ],
    declare: (command) =>
      command
        .addOption(choice('--outcome <outcome>', 'how the work ended', OUTCOMES))
        .option('--check', 'judge as for completed, and change nothing')
        .option('--profile <name>', "judge by this profile, as well as by the task's own")
        .option('--verify-command <command>', 'a shell command that must succeed'),
    load: () => import('../commands/finish.ts'),
  },
];
