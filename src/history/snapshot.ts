import { followLinks, pathInRoot } from '../workspace/paths.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** The name under which git's index holds the content of a file, if it can hold it at all. */
export function trackedName({ root, inGit }: Workspace, path: string): string | undefined {
  return inGit ? pathInRoot(root, followLinks(path)) : undefined;
}
