import type { CommandSpec } from '../command.ts';
import { REFERENCE_HELP } from './read.ts';
import { declareFacts } from './record.ts';

export const REASON = ['--reason <text>', 'why the change is made'] as const;

export const CHANGE: CommandSpec[] = [
  {
    name: 'accept',
    summary: 'put proposals or candidates in force',
    examples: ['decision accept dec-a1b2c3d4 --reason "agreed in review"'],
    declare: (command) => command.argument('<ref...>', REFERENCE_HELP).option(...REASON),
    load: () => import('../commands/accept.ts'),
  },
  {
    name: 'amend',
    summary: 'replace some fields of a decision; an empty value clears one',
    examples: ['decision amend PostgreSQL --files src/orders/ --files migrations/ --reason "the schema moved"'],
    declare: (command) =>
      declareFacts(
        command.argument('<ref>', REFERENCE_HELP).option('--title <text>', 'the title'),
        'the reason for the decision',
      ).option(...REASON),
    load: () => import('../commands/amend.ts'),
  },
  {
    name: 'deprecate',
    summary: 'retire a decision that nothing replaces',
    examples: ['decision deprecate "Support IE 11" --reason "no such visitors for a year"'],
    declare: (command) => command.argument('<ref>', REFERENCE_HELP).option(...REASON),
    load: () => import('../commands/deprecate.ts'),
  },
  {
    name: 'supersede',
    summary: 'retire a decision in favour of another that is already recorded',
    examples: ['decision supersede MySQL --by PostgreSQL'],
    declare: (command) =>
      command
        .argument('<ref>', REFERENCE_HELP)
        .requiredOption('--by <ref>', 'its successor')
        .option(...REASON),
    load: () => import('../commands/supersede.ts'),
  },
];
