import { headCommit } from './checkout.ts';
import { git, gitFields } from './run.ts';

const LEAVING = ['-z', '--name-status', '--diff-filter=DR'];
const LONGEST_CHAIN = 10;
/** Past this, git matches pathspecs more slowly than it lists every deletion. */
const MOST_PATHSPECS = 100;

/** A file that git saw leave, with where it is now if it was renamed. */
export type Moves = Map<string, string | undefined>;

/** What became of the files at or under `paths`, following rename after rename until `exists` says yes. */
export function findMoves(root: string, paths: string[], exists: (path: string) => boolean): Moves {
  if (paths.length === 0 || !headCommit(root)) return new Map();
  const steps = readSteps(gitFields(root, ['diff-index', '-M', ...LEAVING, 'HEAD', '--']), new Map());
  const asked = new Set<string>();
  for (let round = 0; round < LONGEST_CHAIN; round++) {
    const passedThrough = [...steps.values()].flatMap((path) => (path === undefined || exists(path) ? [] : path));
    const fresh = [...new Set([...paths, ...passedThrough])].filter((path) => !asked.has(path));
    if (fresh.length === 0) break;
    for (const path of fresh) asked.add(path);
    readSteps(committedSteps(root, fresh), steps);
  }
  return new Map([...steps.keys()].map((path) => [path, follow(steps, path, exists)]));
}

/** Two steps, because a pathspec hides the other end of a rename. */
function committedSteps(root: string, paths: string[]): string[] {
  const pathspecs = paths.length > MOST_PATHSPECS || paths.includes('') ? [] : paths.map((path) => `:(literal)${path}`);
  const commits = git(root, [
    'log',
    '--format=%H',
    '--no-follow',
    '--no-renames',
    '--diff-filter=D',
    '--',
    ...pathspecs,
  ]);
  return gitFields(root, ['diff-tree', '--stdin', '-r', '-M', '--no-commit-id', ...LEAVING], commits.toString());
}

/** Newest first, so the first step seen for a path is the one that counts. */
function readSteps(fields: string[], steps: Moves): Moves {
  for (let at = 0; at < fields.length; ) {
    const isRename = fields[at++]?.startsWith('R');
    const from = fields[at++] ?? '';
    const to = isRename ? fields[at++] : undefined;
    if (!steps.has(from)) steps.set(from, to);
  }
  return steps;
}

function follow(steps: Moves, start: string, exists: (path: string) => boolean): string | undefined {
  let path = steps.get(start);
  for (let hops = 0; path !== undefined && hops < LONGEST_CHAIN; hops++, path = steps.get(path)) {
    if (exists(path)) return path;
  }
  return undefined;
}
