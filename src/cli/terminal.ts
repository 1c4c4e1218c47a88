import { fstatSync, writeSync } from 'node:fs';
import type { ChalkInstance } from 'chalk';
import { errorCode } from '../failure.ts';
import { printable, printableJson } from '../text/printable.ts';
import { pause } from '../workspace/pause.ts';
import type { Environment } from '../workspace/root.ts';

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan' | 'magenta';
export type Part = string | { style: Style; text: string };

/** One line of output. Whatever its parts hold, they cannot break the line or control the terminal. */
export type Line = Part | Part[];

export function styled(style: Style, text: string): Part {
  return { style, text };
}

const STDOUT = 1;
const STDERR = 2;
const CHUNK_CHARACTERS = 1 << 16;

/** Results go to stdout, everything else to stderr. */
export class Terminal {
  readonly #colours: (ChalkInstance | undefined)[];

  private constructor(colours: (ChalkInstance | undefined)[]) {
    this.#colours = colours;
  }

  static async open(env: Environment): Promise<Terminal> {
    const wanted = [STDOUT, STDERR].map((descriptor) => wantsColour(descriptor, env));
    const chalk = wanted.includes(true) ? new (await import('chalk')).Chalk({ level: 1 }) : undefined;
    return new Terminal([undefined, ...wanted.map((isWanted) => (isWanted ? chalk : undefined))]);
  }

  /** Prints results. Give a generator for a long one: it is written as it comes, until the reader leaves (false). */
  print(lines: string | Iterable<Line>): boolean {
    return this.#writeLines(STDOUT, lines);
  }

  /** Prints hints, warnings and errors. */
  note(lines: string | Iterable<Line>): void {
    this.#writeLines(STDERR, lines);
  }

  printJson(value: unknown): void {
    writeAll(STDOUT, `${printableJson(value, 2)}\n`);
  }

  /** The same as `printJson(items.map(toJson))`, without holding it all. */
  printJsonArray<Item>(items: readonly Item[], toJson: (item: Item) => unknown): void {
    for (let at = 0; at < items.length; at += 100) {
      const json = printableJson(items.slice(at, at + 100).map(toJson), 2);
      if (!writeAll(STDOUT, (at === 0 ? '[' : ',') + json.slice(1, -2))) return;
    }
    writeAll(STDOUT, items.length === 0 ? '[]\n' : '\n]\n');
  }

  /** Prints a document that its maker has made safe, exactly as it is. */
  printRaw(text: string): void {
    writeAll(STDOUT, text);
  }

  #writeLines(descriptor: number, lines: string | Iterable<Line>): boolean {
    const chalk = this.#colours[descriptor];
    const paint = (part: Part) =>
      chalk && typeof part !== 'string' ? chalk[part.style](printable(part.text)) : printable(textOf(part));
    const render = (line: Line) => {
      if (!Array.isArray(line)) return paint(line);
      return chalk ? line.map(paint).join('') : printable(line.reduce<string>((text, part) => text + textOf(part), ''));
    };
    let chunk = '';
    for (const line of typeof lines === 'string' ? [lines] : lines) {
      chunk += `${render(line)}\n`;
      if (chunk.length < CHUNK_CHARACTERS) continue;
      if (!writeAll(descriptor, chunk)) return false;
      chunk = '';
    }
    return writeAll(descriptor, chunk);
  }
}

function textOf(part: Part): string {
  return typeof part === 'string' ? part : part.text;
}

/** node:tty is slow to load, so it is asked only about a character device. */
export function isTerminal(descriptor: number): boolean {
  return fstatSync(descriptor).isCharacterDevice() && process.getBuiltinModule('node:tty').isatty(descriptor);
}

function wantsColour(descriptor: number, env: Environment): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR !== undefined) return env.FORCE_COLOR !== '0' && env.FORCE_COLOR !== 'false';
  return env.TERM !== 'dumb' && isTerminal(descriptor);
}

/**
 * Writes at once and in full, so that no exit can cut piped output short. False when the reader has gone, as `head`
 * does. `process.stdout` would cost a tenth of a command's time to set up, but a Windows console needs it for UTF-8.
 */
export function writeAll(descriptor: number, text: string): boolean {
  if (process.platform === 'win32' && isTerminal(descriptor)) {
    (descriptor === STDOUT ? process.stdout : process.stderr).write(text);
    return true;
  }
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const code = errorCode(error);
      if (code === 'EPIPE' || code === 'EOF' || code === 'ECONNRESET') return false;
      if (code !== 'EAGAIN') throw error;
      pause(1);
    }
  }
  return true;
}
