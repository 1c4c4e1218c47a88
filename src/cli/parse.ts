import { type Command, CommanderError } from 'commander';
import { Failure } from '../failure.ts';
import type { CommandSpec } from './command.ts';
import { collect } from './flags/values.ts';
import { buildProgram, commandNamed } from './program.ts';
import { writeAll } from './terminal.ts';

export interface Parsed {
  spec: CommandSpec;
  args: string[];
  flags: Record<string, unknown>;
  /** Each `-C`, in order. */
  folders: string[];
  file: string | undefined;
}

// "--force is banned" is a title, since no option's name holds a space. NUL, which no argument can hold, hides its dash.
const DASHED_TEXT = /^-[^=]*\s/;
const SHIELD = '\0';

const HINTS: Record<string, string> = {
  'commander.excessArguments':
    'put quotes around text with spaces and around globs, and repeat an option for each value',
  'commander.unknownOption': 'text that starts with a dash goes last, after --',
};

/** Parses a command line. Gives `undefined` when it asked for help or the version, which is then printed. */
export function parseArguments(argv: string[]): Parsed | undefined {
  let parsed: Parsed | undefined;
  const name = commandNamed(argv);
  const program = buildProgram((command, spec) => {
    refuseRepeats(command);
    refuseSwitchesAsValues(command, argv);
    if (!spec) return void command.exitOverride().configureOutput(OUTPUT);
    command.action(() => {
      parsed = describe(spec, command);
    });
  }, name);
  const shielded = argv.map((word) => (DASHED_TEXT.test(word) ? SHIELD + word : word));
  try {
    program.parse(argv.length === 0 ? ['--help'] : shielded, { from: 'user' });
    return parsed;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return undefined;
    const text = error.code === 'commander.help' ? 'name a command' : error.message;
    const [message = '', ...suggestions] = text
      .replace(/^error: /, '')
      .replaceAll(SHIELD, '')
      .split('\n');
    const hints = suggestions.length > 0 ? suggestions : [(name && HINTS[error.code]) ?? []].flat();
    throw new Failure('usage', message, [...hints, `see: decision ${name ? `${name} ` : ''}--help`]);
  }
}

const OUTPUT = {
  writeOut: (text: string) => void writeAll(1, text),
  writeErr: () => {},
};

function describe(spec: CommandSpec, command: Command): Parsed {
  const {
    C = [],
    file,
    ...flags
  } = Object.fromEntries(Object.entries(command.opts()).map(([key, value]) => [key, unshield(value)]));
  const before = command.parent?.opts() ?? {};
  return {
    spec,
    args: unshield(command.args),
    flags,
    folders: [...unshield(before.C ?? []), ...C],
    file: file ?? unshield(before.file),
  };
}

function unshield<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(unshield) as Value;
  return typeof value === 'string' && value.startsWith(SHIELD) ? (value.slice(1) as Value) : value;
}

/** Commander lets the last value win, which would silently drop the first `--why`. */
function refuseRepeats(command: Command): void {
  for (const option of command.options) {
    if (!option.required || option.variadic || option.parseArg === collect) continue;
    let count = 0;
    command.on(`option:${option.name()}`, () => {
      if (++count > 1) throw new Failure('usage', `${option.long} was given twice, and takes one value`);
    });
  }
}

/** After `--why $EMPTY --proposed`, commander would take `--proposed` for the reason, and record an accepted decision. */
function refuseSwitchesAsValues(command: Command, argv: string[]): void {
  for (const { required, long } of command.options) {
    if (!required || !long || !argv.includes(long)) continue;
    command.on(`option:${long.slice(2)}`, (value: string) => {
      const isSwitch = command.options.some((option) => option.long === value && !option.required);
      if (!isSwitch || argv.includes(`${long}=${value}`)) return;
      throw new Failure('usage', `${long} needs a value, and ${value} is an option`, [
        `if that is the value, write: ${long}=${value}`,
      ]);
    });
  }
}
