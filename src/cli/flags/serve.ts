import { Argument } from 'commander';
import type { CommandSpec } from '../command.ts';

export const SERVE: CommandSpec[] = [
  {
    name: 'mcp',
    summary: 'serve the log to an agent over MCP, on stdin and stdout',
    examples: ['decision mcp --write'],
    json: false,
    declare: (command) => command.option('--write', 'offer the tools that record and change decisions'),
    load: () => import('../commands/mcp.ts'),
  },
  {
    name: 'completion',
    summary: 'print a script that completes commands, options and decision ids',
    examples: ['eval "$(decision completion bash)"', 'eval "$(decision completion zsh)"'],
    json: false,
    declare: (command) =>
      command
        .addArgument(new Argument('<shell>', 'the shell').choices(['bash', 'zsh']))
        .argument('[words...]', 'used by the script: the command line to complete, after --'),
    load: () => import('../commands/completion.ts'),
  },
];
