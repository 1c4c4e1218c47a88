import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { CommandSpec } from './command.ts';
import { collect } from './flags/values.ts';
import { GROUPS } from './groups.ts';

const EXAMPLES = [
  'decision add "Use PostgreSQL" --why "orders need transactions" --rejected MongoDB',
  'decision why src/orders/',
  'decision why "can we move to MongoDB?"',
  'decision help add',
];

const EXIT_CODES = `Exit codes:
  0 ok, 2 usage, 10 contract unmet, 11 drift, 12 not found, 13 I/O or internal error, 15 refused`;

/** The command tree. With `only`, just that command is declared: the rest would cost start-up time for nothing. */
export function buildProgram(setUp: (command: Command, spec?: CommandSpec) => void = () => {}, only?: string): Command {
  const program = new Command('decision')
    .description('Record what was decided, why, and what was rejected, in an append-only log beside the code.')
    .version(manifest.version)
    .enablePositionalOptions()
    .addHelpText('after', `${examplesHelp(EXAMPLES)}\n\n${EXIT_CODES}`);
  setUp(declarePlace(program));
  for (const [group, specs] of Object.entries(GROUPS)) {
    for (const spec of specs) {
      if (only !== undefined && spec.name !== only) continue;
      const command = program.command(spec.name).description(spec.summary).helpGroup(`${group}:`);
      spec.declare(command);
      if (spec.json !== false) command.option('--json', 'print the result as JSON');
      setUp(declarePlace(command).addHelpText('after', examplesHelp(spec.examples)), spec);
    }
  }
  return program.commandsGroup('Help:').helpCommand('help [command]', 'explain a command');
}

/** The command that these arguments run, if there is one of that name. */
export function commandNamed(args: string[]): string | undefined {
  let at = 0;
  while (/^(?:-C|--file(?:=|$))/.test(args[at] ?? '')) at += args[at] === '-C' || args[at] === '--file' ? 2 : 1;
  return Object.values(GROUPS).some((specs) => specs.some(({ name }) => name === args[at])) ? args[at] : undefined;
}

function declarePlace(command: Command): Command {
  return command
    .option('-C <dir>', 'run as if started in this folder', collect)
    .option('--file <path>', 'use this log (also: DECISION_FILE)');
}

function examplesHelp(examples: string[]): string {
  return `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`;
}
