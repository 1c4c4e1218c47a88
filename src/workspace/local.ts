import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Workspace } from './workspace.ts';

/** Creates the folder of untracked state, which hides itself from git. */
export function ensureLocalFolder(workspace: Workspace): void {
  if (existsSync(join(workspace.localFolder, '.gitignore'))) return;
  mkdirSync(workspace.localFolder, { recursive: true });
  writeLocalFile(workspace, '.gitignore', '*\n');
}

/** Replaces a file of that folder in one step, so that nobody reads half of it and no link is written through. */
export function writeLocalFile({ localFolder }: Workspace, name: string, ...parts: (string | Buffer)[]): void {
  const draft = join(localFolder, `draft-${randomHex(8)}`);
  try {
    for (const [at, part] of parts.entries()) writeFileSync(draft, part, { flag: at === 0 ? 'wx' : 'a' });
    renameSync(draft, join(localFolder, name));
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Names and ids must be distinct, not secret, and node:crypto is slow to load. */
export function randomHex(digits: number): string {
  return Math.floor(Math.random() * 16 ** digits)
    .toString(16)
    .padStart(digits, '0');
}
