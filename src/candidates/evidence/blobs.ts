import { git } from '../../git/run.ts';

/** Anything larger is data or generated, and nobody explains a choice in it. */
const LARGEST_FILE = 4 * 1024 * 1024;
const BYTES_PER_READ = 16 * 1024 * 1024;

interface Named {
  /** Any name that git has for the content. */
  blob: string;
}

/** Like `readTexts`, for files of unknown number and size: large ones are left out, the rest read a batch at a time. */
export function* withTexts<File extends Named>(root: string, files: File[]): Generator<File & { text: string }> {
  if (files.length === 0) return;
  const sizes = catFile(root, '--batch-check', files).toString().split('\n').map(Number);
  let [batch, bytes]: [File[], number] = [[], 0];
  for (const [at, file] of files.entries()) {
    const size = sizes[at] || 0;
    if (size > LARGEST_FILE) continue;
    batch.push(file);
    bytes += size;
    if (bytes < BYTES_PER_READ) continue;
    yield* readTexts(root, batch);
    [batch, bytes] = [[], 0];
  }
  yield* readTexts(root, batch);
}

/** Each file with its text. Binary and missing files are left out. */
export function readTexts<File extends Named>(root: string, files: File[]): (File & { text: string })[] {
  const output = catFile(root, '--batch', files);
  let next = 0;
  return files.flatMap((file) => {
    const start = output.indexOf('\n', next) + 1;
    const size = Number(output.toString('latin1', next, start));
    next = Number.isNaN(size) ? start : start + size + 1;
    const content = output.subarray(start, next - 1);
    return Number.isNaN(size) || content.includes(0) ? [] : [{ ...file, text: content.toString() }];
  });
}

/** Git answers each name with its size on a line, or with "NAME missing". */
function catFile(root: string, mode: string, files: Named[]): Buffer {
  return git(root, ['cat-file', `${mode}=%(objectsize)`], files.map(({ blob }) => `${blob}\n`).join(''));
}
