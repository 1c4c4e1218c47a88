import { git } from '../../git/run.ts';

/** Anything larger is data or generated, and nobody explains a choice in it. */
const LARGEST_FILE = 4 * 1024 * 1024;
const BYTES_PER_READ = 16 * 1024 * 1024;

/** Each file with its text, read a batch at a time. `blob` is any name that git has for it. Binary files are left out. */
export function* withTexts<File extends { blob: string }>(
  root: string,
  files: File[],
): Generator<File & { text: string }> {
  if (files.length === 0) return;
  const names = (some: File[]) => some.map(({ blob }) => `${blob}\n`).join('');
  const sizes = git(root, ['cat-file', '--batch-check=%(objectsize)'], names(files)).toString().split('\n').map(Number);
  const pending = files
    .map((file, at) => ({ ...file, size: sizes[at] ?? Number.NaN }))
    .filter(({ size }) => size <= LARGEST_FILE);
  while (pending.length > 0) {
    let bytes = 0;
    const overflow = pending.findIndex(({ size }) => {
      bytes += size;
      return bytes > BYTES_PER_READ;
    });
    const batch = pending.splice(0, overflow === -1 ? pending.length : overflow);
    const output = git(root, ['cat-file', '--batch=%(objectsize)'], names(batch));
    let end = -1;
    for (const file of batch) {
      const start = output.indexOf('\n', end + 1) + 1;
      end = start + file.size;
      const content = output.subarray(start, end);
      if (!content.includes(0)) yield { ...file, text: content.toString() };
    }
  }
}
