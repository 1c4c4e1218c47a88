import { realpathSync } from 'node:fs';

/** The script that Node was started with, past the links that package managers put before it. */
export function runningProgram(): string {
  return realpathSync.native(process.argv[1] ?? '');
}
