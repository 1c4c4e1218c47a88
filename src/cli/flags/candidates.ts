import { KINDS } from '../../candidates/proposal.ts';
import type { CommandSpec } from '../command.ts';
import { REASON } from './change.ts';
import { REFERENCE_HELP } from './read.ts';
import { choice, collect } from './values.ts';

export const CANDIDATES: CommandSpec[] = [
  {
    name: 'propose',
    summary: 'offer a decision found in history, with the quote that states it',
    examples: [
      'decision propose "Jobs run on BullMQ" --decision "Use BullMQ for jobs" --quote "We use BullMQ for jobs because it retries for us." --rationale "it retries for us" --commit 4772390',
    ],
    declare: (command) =>
      command
        .argument('<title>', 'a short name, up to 200 characters')
        .requiredOption('--decision <text>', "what was chosen, in the quote's words")
        .requiredOption('--quote <text>', 'the passage that states it, copied exactly')
        .requiredOption('--commit <sha...>', 'commits, one of which holds the quote in its message or a changed file')
        .option('--rationale <text>', "why, in the quote's words")
        .option('--context <text>', 'what forced the choice')
        .option('--alternative <text>', 'an option that the source rejects, "OPTION: REASON" (repeatable)', collect)
        .option('--consequences <text>', 'what follows from it')
        .option('--files <glob>', 'a file, folder or glob that it governs (repeatable)', collect)
        .addOption(choice('--kind <kind>', 'architectural (the default), or agreement for a working rule', KINDS)),
    load: () => import('../commands/propose.ts'),
  },
  {
    name: 'mine',
    summary: 'find candidates in commit messages, comments, ADRs and review replies',
    examples: ['decision mine', 'decision mine --reviews reviews.json', 'decision mine --prompt'],
    declare: (command) =>
      command
        .option('--reviews <file>', "also read pull request review comments saved from GitHub's API")
        .option('--prompt', 'mine nothing, and print a prompt that has a coding agent look deeper'),
    load: () => import('../commands/mine.ts'),
  },
  {
    name: 'review',
    summary: 'go through candidates and proposals, one key each',
    examples: ['decision review'],
    json: false,
    declare: () => {},
    load: () => import('../commands/review.ts'),
  },
  {
    name: 'dismiss',
    summary: 'turn candidates down, so that they are never offered again',
    examples: ['decision dismiss dec-a1b2c3d4 --reason "a bug fix, not a choice"'],
    declare: (command) => command.argument('<ref...>', REFERENCE_HELP).option(...REASON),
    load: () => import('../commands/dismiss.ts'),
  },
];
