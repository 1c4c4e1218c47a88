import type { Command } from 'commander';
import type { Place, Workspace } from '../workspace/workspace.ts';
import type { Terminal } from './terminal.ts';

/** How a command is declared. Help, completion and the reference in docs/ are all derived from this. */
export interface CommandSpec {
  name: string;
  summary: string;
  /** Whole command lines, shown by `--help`. */
  examples: string[];
  /** Adds its arguments and options. An argument or option value named `ref` completes to decision ids. */
  declare(command: Command): unknown;
  /** False for a command without a result, which takes no `--json`. */
  json?: false;
  load(): Promise<{ run(invocation: Invocation<never>): Outcome | Promise<Outcome> }>;
}

export interface Invocation<Flags = unknown> {
  args: string[];
  flags: Flags & { json?: boolean };
  terminal: Terminal;
  place: Place;
  commandTree(): Command;
  /** Opened on first use, so a command can catch a broken config by opening `place` itself. */
  readonly workspace: Workspace;
}

/** The exit code. Returning nothing means success. */
// biome-ignore lint/suspicious/noConfusingVoidType: lets a command that cannot fail be typed `void`
export type Outcome = number | void;
