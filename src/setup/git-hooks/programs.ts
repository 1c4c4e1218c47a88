import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

const INTERPRETER = /^#![ \t]*(\S+)/;
const CALL_BY_PATH = /^(?:[^#\n]*\s)?([\w./@-]*\/decision(?:\.cjs)?)\s+check\b/m;

/** What keeps a hook from starting, or from starting the check, as a reason for the user. */
export function findStartFault(root: string, script: string): string | undefined {
  // Git for Windows reads the first line itself, drops a CR, and looks the program up on PATH.
  if (process.platform === 'win32') return undefined;
  if (/^#!.*\r\n/.test(script)) return 'it has CRLF line ends';
  const call = /\bcd\s/.test(script) ? undefined : CALL_BY_PATH.exec(script)?.[1];
  const missing = [INTERPRETER.exec(script)?.[1], call].find((path) => path && !existsSync(resolve(root, path)));
  return missing && `${missing} does not exist`;
}
