import { git, gitFields } from './run.ts';

const FOUND = /^([0-9a-f]+ \w+|dangling|loop|notdir|symlink) (\d+)$/;

/**
 * The content of files named as `COMMIT:PATH`, `:STAGE:PATH` or by object id, all from one process; `undefined` for
 * one that is not there. Within a commit, links are followed.
 */
export function readBlobs(root: string, names: string[]): (Buffer | undefined)[] {
  const output = git(root, ['cat-file', '--batch', '--follow-symlinks'], names.map((name) => `${name}\n`).join(''));
  let at = 0;
  return names.map(() => {
    const start = output.indexOf('\n', at) + 1;
    const [, kind, size] = FOUND.exec(output.toString('latin1', at, start - 1)) ?? [];
    at = kind ? start + Number(size) + 1 : start;
    return kind?.endsWith(' blob') ? output.subarray(start, at - 1) : undefined;
  });
}

export function isInIndex(root: string, path: string): boolean {
  return git(root, ['ls-files', '--', `:(literal)${path}`]).length > 0;
}

/** Those of `paths` that a merge has left unresolved. */
export function unmergedPaths(root: string, paths: string[]): string[] {
  const stages = gitFields(root, ['ls-files', '-z', '--unmerged', '--', ...paths.map((path) => `:(literal)${path}`)]);
  return [...new Set(stages.map((stage) => stage.slice(stage.indexOf('\t') + 1)))];
}
