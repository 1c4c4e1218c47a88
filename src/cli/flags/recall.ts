import { Option } from 'commander';
import type { CommandSpec } from '../command.ts';
import { wholeNumber } from './values.ts';

export const RECALL: CommandSpec[] = [
  {
    name: 'why',
    summary: 'print the decisions that govern a path, or that answer a question',
    examples: ['decision why src/orders/checkout.ts', 'decision why "could we move to MongoDB?"'],
    declare: (command) =>
      command
        .argument('<path-or-question...>', 'files or folders, which need not exist yet; anything else is a question')
        .addOption(new Option('--path', 'take the arguments as paths').conflicts('question'))
        .option('--question', 'take the arguments as a question')
        .option('--limit <n>', 'at most this many (default: 10 for paths, 3 for a question)', wholeNumber),
    load: () => import('../commands/why.ts'),
  },
  {
    name: 'context',
    summary: 'print a briefing for starting work: the task, and the decisions in force that matter most',
    examples: ['decision context', 'decision context --budget 500'],
    declare: (command) =>
      command.option('--budget <tokens>', 'at most this many tokens, at 3 bytes each (default: 1500)', wholeNumber),
    load: () => import('../commands/context.ts'),
  },
];
