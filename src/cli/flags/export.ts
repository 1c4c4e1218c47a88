import { FORMAT_NAMES } from '../../export/formats.ts';
import type { CommandSpec } from '../command.ts';
import { choice } from './values.ts';

export const EXPORT: CommandSpec[] = [
  {
    name: 'export',
    summary: 'publish the log as a web page, lossless JSON or a Mermaid graph',
    examples: ['decision export --out decisions.html', 'decision export --format mermaid'],
    declare: (command) =>
      command
        .addOption(choice('--format <format>', 'by default, what the name after --out ends in', FORMAT_NAMES))
        .option('--out <path>', 'write this file in place of standard output'),
    load: () => import('../commands/export.ts'),
  },
];
