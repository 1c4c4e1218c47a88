// npm runs this in a clone: after `npm install`, before `npm pack`, and when it installs from a git URL.
// It is JavaScript because the tools that run TypeScript may not be installed yet.
import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const root = realpathSync(join(import.meta.dirname, '..'));
const { npm_execpath = '', npm_config_global_prefix = '' } = process.env;

/** @param {string[]} args */
function node(...args) {
  // To stderr: `npm pack --json` owns stdout.
  execFileSync(process.execPath, args, { cwd: root, stdio: ['ignore', 2, 2] });
}

// A global install hands its mode down to the nested install, which then leaves out the build tools.
if (!existsSync(join(root, 'node_modules/rolldown'))) {
  const local = ['--global=false', '--location=project', '--dry-run=false', '--prefix', root];
  node(npm_execpath, 'ci', '--include=dev', '--ignore-scripts', ...local);
}

node('--import', 'tsx', 'scripts/build.ts');

// That nested install also links the global package to npm's temporary clone. The real files would be unpacked
// through the link, and deleted with the clone.
const installed = join(npm_config_global_prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/decision');
const isLinkToHere = existsSync(installed) && lstatSync(installed).isSymbolicLink() && realpathSync(installed) === root;
if (isLinkToHere && basename(root).startsWith('git-clone')) {
  unlinkSync(installed);
  mkdirSync(installed);
}
