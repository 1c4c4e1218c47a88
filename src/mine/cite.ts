import { changedFiles } from '../candidates/evidence/commits.ts';
import { describeLocation } from '../candidates/evidence/locate.ts';
import type { NewDecision } from '../decisions/draft.ts';
import { streamGit } from '../git/stream.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Selected } from './select.ts';

/** The files of a wider commit say little about what its choice governs. */
const NARROW_COMMIT = 5;
const BYSTANDER = /(?:^|\/)(?:[^/]*[.-]lock(?:\.\w+)?|go\.sum|CHANGE(?:LOG|S)[^/]*|NEWS[^/]*)$/;

/** Turns finds into candidates, each with its commit and the files that it governs. */
export async function citeFinds(
  workspace: Workspace,
  finds: Selected[],
  existing: ReadonlySet<string>,
): Promise<NewDecision[]> {
  const { root, log, candidates } = workspace;
  const lastChanges = await lastCommits(root, new Set(finds.flatMap(({ path }) => path ?? [])));
  const canGovern = (path: string) =>
    existing.has(path) && !BYSTANDER.test(path) && path !== log.name && path !== candidates.name;
  return finds.flatMap((find) => {
    const { title, decision, quote, source, path, link, passage } = find;
    const commit = find.commit ?? lastChanges.get(path ?? '');
    if (!commit) return [];
    const files = find.files ?? changedFiles(root, commit).map((file) => file.path);
    return {
      ...{ title, decision, quote, source, commits: [commit], kind: 'architectural' },
      ...(link ? { evidence: link, quoted_from: link } : describeLocation({ ...passage, commit, path })),
      why: find.rationale ?? quote,
      files: files.length <= NARROW_COMMIT ? files.filter(canGovern) : [],
      alternatives_considered: find.alternatives,
    };
  });
}

/** The commit that left each file as it is at HEAD. One walk serves them all, where blame would walk once for each. */
async function lastCommits(root: string, paths: ReadonlySet<string>): Promise<Map<string, string>> {
  const commits = new Map<string, string>();
  if (paths.size === 0) return commits;
  const log = [
    'log',
    '--first-parent',
    '--root',
    '--no-renames',
    '--no-follow',
    '--name-only',
    '-z',
    '--format=/%H',
    'HEAD',
  ];
  let commit = '';
  for await (const fields of streamGit(root, [...log, '--', ...[...paths].map((path) => `:(literal)${path}`)])) {
    for (const field of fields) {
      const path = field.replace(/^\n/, '');
      if (field.startsWith('/')) commit = field.slice(1);
      else if (paths.has(path) && !commits.has(path)) commits.set(path, commit);
    }
    if (commits.size === paths.size) break;
  }
  return commits;
}
