import { accessSync, constants } from 'node:fs';
import { MISSING, unless } from '../failure.ts';
import { readIfPresent } from '../workspace/files.ts';
import { shownName } from '../workspace/paths.ts';
import { replaceFile } from './edit.ts';
import { orSkipped, type Step } from './step.ts';

/** Plans that `path` holds this script and can be run. */
export function planScript(root: string, path: string, message: string, script: string | Buffer): Step[] {
  const file = shownName(root, path);
  return orSkipped(file, () => {
    const old = readIfPresent(path, 'it');
    const isSame = old?.equals(Buffer.from(script));
    if (isSame && isExecutable(path)) return [];
    const apply = () => replaceFile(path, script, 0o111);
    return [{ action: old ? 'changed' : 'created', file, message: isSame ? 'is executable again' : message, apply }];
  });
}

export function isExecutable(path: string): boolean {
  return unless([...MISSING, 'EACCES'], () => accessSync(path, constants.X_OK) === undefined) ?? false;
}
