import type { Facts } from '../../decisions/facts.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { withTexts } from './blobs.ts';
import { changedFiles, commitMessage } from './commits.ts';
import { findPassage, type Passage } from './passage.ts';

/** A passage of a commit's message or, with `path`, of a file as that commit left it. */
export interface Location extends Passage {
  commit: string;
  path?: string;
}

/** Looks in the messages first, since they are cheap to read. */
export function locateQuote(workspace: Workspace, commits: string[], quote: string): Location | undefined {
  const { root } = workspace;
  for (const commit of commits) {
    const passage = findPassage(commitMessage(root, commit), quote);
    if (passage) return { ...passage, commit };
  }
  for (const [commit, changed] of changedFiles(root, commits)) {
    // A candidate cannot vouch for another.
    const files = changed.filter(({ path }) => path !== workspace.candidates.name);
    for (const { path, text } of withTexts(root, files)) {
      const passage = findPassage(text, quote);
      if (passage) return { ...passage, commit, path };
    }
  }
  return undefined;
}

export function describeLocation({ commit, path, line }: Location): Pick<Facts, 'evidence' | 'quoted_from'> {
  const id = commit.slice(0, 12);
  if (path === undefined) return { evidence: `commit ${id}`, quoted_from: `the message of ${id}` };
  return { evidence: path, quoted_from: `${path}:${line} at ${id}` };
}
