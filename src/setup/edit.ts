import { isUtf8 } from 'node:buffer';
import { accessSync, chmodSync, constants, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Failure } from '../failure.ts';
import { readIfPresent, statFile } from '../workspace/files.ts';
import { randomHex } from '../workspace/local.ts';
import { followLinks, isConfined, shownName } from '../workspace/paths.ts';
import { orSkipped, type Step } from './step.ts';

/** Gives the new text of a file from the old, which is empty for a missing file and never has a byte-order mark. */
export type Edit = (text: string) => string;

/** Plans an edit of a file that the repository supplies, and so could have aimed elsewhere with a link. */
export function planEdit(root: string, file: string, message: string, edit: Edit): Step[] {
  return orSkipped(file, () => {
    const path = resolve(root, file);
    if (isConfined(root, path)) return planTrustedEdit(root, path, message, edit);
    throw new Failure('refused', 'it leads outside the repository or into .git', [
      'replace the link with a real file or folder, then run this command again',
    ]);
  });
}

export function planTrustedEdit(root: string, path: string, message: string, edit: Edit): Step[] {
  const file = shownName(root, path);
  return orSkipped(file, () => {
    const bytes = readIfPresent(path, 'it');
    if (bytes && (!isUtf8(bytes) || bytes.includes(0))) {
      throw new Failure('refused', 'it is not UTF-8', ['save it as UTF-8, then run this command again']);
    }
    const mark = bytes?.toString('utf8', 0, 3) === '\ufeff' ? '\ufeff' : '';
    const before = bytes?.toString().slice(mark.length) ?? '';
    const after = edit(before);
    if (after === before) return [];
    const apply = () => replaceFile(followLinks(path), mark + after);
    return [{ action: bytes ? 'changed' : 'created', file, message, apply }];
  });
}

/** Writes in one step, so that a full disk cannot cut the user's file short. The file keeps its mode. */
export function replaceFile(path: string, content: string | Buffer, addedMode = 0): void {
  const old = statFile(path);
  if (old) accessSync(path, constants.W_OK);
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${randomHex(8)}`;
  try {
    writeFileSync(draft, content, { flag: 'wx', mode: old?.mode ?? 0o666 | addedMode });
    if (old) chmodSync(draft, old.mode | addedMode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The text of a file that is only searched; empty where there is none. */
export function textOf(path: string): string {
  return readIfPresent(path)?.toString() ?? '';
}
