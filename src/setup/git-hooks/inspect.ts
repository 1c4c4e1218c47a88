import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { shownName, textOf } from '../edit.ts';
import { isExecutable } from '../executable.ts';
import { type Enforcement, judgeScript } from './judge.ts';
import { judgeManaged } from './managers.ts';
import { isShellScript } from './script.ts';
import { HOOKS, type Hook, type HookSite } from './site.ts';

export interface HookState {
  hook: Hook;
  /** The file in which our command belongs. */
  file: string;
  enforcement: Enforcement;
  /** The file that git runs, which under husky or a manager is another. */
  entry: string;
  /** What keeps git from getting from `entry` to `file`. */
  obstacle?: 'not-installed' | 'not-executable';
}

export function inspectHooks(root: string, site: HookSite): HookState[] {
  return HOOKS.map((hook) => {
    const entry = join(site.folder, hook);
    const obstacle = !isInstalled(site, entry) ? 'not-installed' : isExecutable(entry) ? undefined : 'not-executable';
    return { hook, entry: shownName(root, entry), obstacle, ...judge(root, site, hook) };
  });
}

function judge(root: string, site: HookSite, hook: Hook): Pick<HookState, 'file' | 'enforcement'> {
  if (site.kind === 'managed') return { file: site.manager.file, enforcement: judgeManaged(root, site.manager, hook) };
  const path = join(site.kind === 'husky' ? site.scripts : site.folder, hook);
  const file = shownName(root, path);
  const script = existsSync(path) ? textOf(path) : '';
  if (site.kind === 'husky') return { file, enforcement: judgeScript(script, true) };
  return { file, enforcement: isShellScript(script) ? judgeScript(script) : 'absent' };
}

function isInstalled(site: HookSite, entry: string): boolean {
  if (!existsSync(entry) || (site.kind === 'husky' && dirname(site.folder) !== site.scripts)) return false;
  return site.kind !== 'managed' || site.manager.signature.test(textOf(entry));
}

/** What makes husky or a manager write the files that git runs. */
export function installCommand(site: HookSite): string | undefined {
  if (site.kind === 'managed') return site.manager.install;
  return site.kind === 'husky' ? 'npm install (it runs husky)' : undefined;
}
