import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { workTreeFiles } from '../git/checkout.ts';
import type { Workspace } from './workspace.ts';

/** The files under the root, relative to it, without those that git ignores. */
export function listFiles({ root, inGit }: Workspace): string[] {
  if (inGit) return workTreeFiles(root);
  return readdirSync(root, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll(sep, '/'));
}
