import { gitAnswer, gitFields } from './run.ts';

/** The full id of the checked-out commit; `undefined` before the first one. */
export function headCommit(root: string): string | undefined {
  return gitAnswer(root, ['rev-parse', '--verify', '--quiet', 'HEAD']);
}

export function authorName(root: string): string | undefined {
  // The address is supplied because git refuses to name an author without one.
  return gitAnswer(root, ['-c', 'user.email=none', 'var', 'GIT_AUTHOR_IDENT'])?.split(' <')[0];
}

/** Every file in the work tree that git does not ignore, tracked or not. */
export function workTreeFiles(root: string): string[] {
  const deleted = new Set(gitFields(root, ['ls-files', '-z', '--deleted']));
  const listed = gitFields(root, ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--deduplicate']);
  return deleted.size === 0 ? listed : listed.filter((file) => !deleted.has(file));
}
