import type { Command } from 'commander';
import { IMPACTS, TYPES } from '../../decisions/facts.ts';
import type { CommandSpec } from '../command.ts';
import { clearableChoice, collect } from './values.ts';

export const RECORD: CommandSpec[] = [
  {
    name: 'add',
    summary: 'record a decision',
    examples: [
      'decision add "Use PostgreSQL for orders" --why "an order and its payment must commit together" --rejected "MongoDB: no transactions at our version"',
      'decision add "Use date-fns" --why "it tree-shakes" --files src/ --forbid "from \'moment\'"',
      'decision add "Use SQLite for orders" --why "one machine is enough" --supersedes PostgreSQL',
    ],
    declare: (command) =>
      declareFacts(command.argument('<title>', 'what was decided, in one line'), 'the reason (required)')
        .option('--supersedes <ref>', 'the decision that this replaces: an id, or text from its title')
        .option('--proposed', 'record a proposal, which is not in force until accepted'),
    load: () => import('../commands/add.ts'),
  },
];

/** The fields that `add` sets and `amend` replaces. */
export function declareFacts(command: Command, whyHelp: string): Command {
  return command
    .option('--why <text>', whyHelp)
    .option('--rejected <text>', 'an option that lost, and why (repeatable)', collect)
    .option('--evidence <text>', 'a file, a test or a measurement (repeatable)', collect)
    .option('--files <glob>', 'a file, folder or glob that it governs (repeatable)', collect)
    .option('--tag <tag>', 'a tag (repeatable)', collect)
    .option('--forbid <text>', 'literal text that new lines in those files may not hold (repeatable)', collect)
    .option('--context <text>', 'what forced the choice')
    .option('--decision <text>', 'the choice in full, where the title is too short for it')
    .option('--consequences <text>', 'what follows from it')
    .option('--alternative <text>', 'a rejected option kept as a pair, "OPTION: REASON" (repeatable)', collect)
    .addOption(clearableChoice('--type <type>', 'what kind of decision it is', TYPES))
    .addOption(clearableChoice('--impact <level>', 'how much it matters', IMPACTS))
    .option('--stakeholder <name>', 'someone involved or affected (repeatable)', collect)
    .option('--related-task <id>', 'a related task (repeatable)', collect)
    .option('--related-decision <ref>', 'a related decision, which must exist (repeatable)', collect);
}
