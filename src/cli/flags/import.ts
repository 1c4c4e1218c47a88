import type { CommandSpec } from '../command.ts';

export const IMPORT: CommandSpec[] = [
  {
    name: 'import',
    summary: 'bring in ADRs, other decision logs and JSON records',
    examples: ['decision import docs/adr --dry-run', 'decision import docs/adr DECISIONS.md'],
    declare: (command) =>
      command
        .argument('<path...>', 'files or folders; a second run adds only what is new')
        .option('--dry-run', 'show what would be recorded, and write nothing'),
    load: () => import('../commands/import.ts'),
  },
];
