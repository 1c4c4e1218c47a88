import type { CommandSpec } from '../command.ts';

export const MERGE: CommandSpec[] = [
  {
    name: 'merge',
    summary: 'resolve a conflicted log entry by entry; given three files, act as the merge driver of git',
    examples: ['decision merge', 'decision merge %O %A %B %P'],
    declare: (command) =>
      command
        .argument('[base]', 'the common ancestor')
        .argument('[ours]', 'our version, which the result replaces')
        .argument('[theirs]', 'their version')
        .argument('[name]', 'what to call the file in messages'),
    load: () => import('../commands/merge.ts'),
  },
];
