import { join, resolve } from 'node:path';
import { commonFolder } from '../git/settings.ts';
import { followLinks, pathInRoot } from '../workspace/paths.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** The git repository that is being wired. */
export interface Clone {
  root: string;
  /** The `.git` folder that its worktrees share. */
  gitFolder: string;
  /** The log and the candidates, as git knows them. */
  trackedFiles: string[];
}

export function openClone({ root, log, candidates }: Workspace): Clone {
  return {
    root,
    gitFolder: followLinks(commonFolder(root)),
    trackedFiles: [log, candidates].flatMap(({ path }) => pathInRoot(root, followLinks(path)) ?? []),
  };
}

/** The main work tree, which holds the git folder; where none does, the git folder itself. */
export function homeOf({ gitFolder }: Clone): string {
  const parent = resolve(gitFolder, '..');
  return join(parent, '.git') === gitFolder ? parent : gitFolder;
}

/** Hooks and agents are given no `--file`, so the config's log is the only one that can be wired. */
export function usesConfiguredLog({ root, log, config }: Workspace): boolean {
  return followLinks(log.path) === followLinks(resolve(root, config.file));
}
