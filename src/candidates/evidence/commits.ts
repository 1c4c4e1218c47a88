import { Failure } from '../../failure.ts';
import { git, gitFields } from '../../git/run.ts';

export const COMMIT_ID = /^(?:[\da-f]{7,40}|[\da-f]{64})$/i;

export interface ChangedFile {
  path: string;
  blob: string;
}

/** The full id of each commit, or `undefined` where this clone has none, or several, by that abbreviation. */
export function resolveCommits(root: string, ids: string[]): (string | undefined)[] {
  const asked = ids.map((id) => `${id}^{commit}\n`).join('');
  const answers = git(root, ['cat-file', '--batch-check=%(objectname)'], asked).toString().split('\n');
  // Git would also take a branch or a tag that is named like an id.
  return ids.map((id, at) => {
    const answer = answers[at] ?? '';
    return COMMIT_ID.test(answer) && answer.startsWith(id.toLowerCase()) ? answer : undefined;
  });
}

export function requireCommits(root: string, ids: string[]): string[] {
  const commits = resolveCommits(root, ids).map((commit, at) => {
    if (commit) return commit;
    throw new Failure('not-found', `no single commit in this clone has the id ${ids[at]}`, [
      'look its full id up: git log --format="%H %s"',
    ]);
  });
  return [...new Set(commits)];
}

export function commitMessage(root: string, commit: string): string {
  return git(root, ['log', '-1', '--encoding=UTF-8', '--format=%B', commit, '--']).toString();
}

/** The regular files that each commit added or changed; for a merge, those that it brought in. */
export function changedFiles(root: string, commits: string[]): Map<string, ChangedFile[]> {
  const diff = ['diff-tree', '--stdin', '-r', '-z', '--root', '--no-renames', '--diff-merges=first-parent'];
  const fields = gitFields(root, diff, [...new Set(commits)].map((commit) => `${commit}\n`).join(''));
  const changed = new Map<string, ChangedFile[]>();
  let files: ChangedFile[] = [];
  for (let at = 0; at < fields.length; at++) {
    // A commit's id, then for each file ":MODE MODE BLOB BLOB STATUS" and its path.
    const [commit = '', mode, , blob = ''] = (fields[at] ?? '').split(' ');
    if (mode === undefined) {
      files = [];
      changed.set(commit, files);
      continue;
    }
    const path = fields[++at] ?? '';
    if (mode.startsWith('100')) files.push({ path, blob });
  }
  return changed;
}
