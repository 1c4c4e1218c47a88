import { cpSync, existsSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { createRepository, folderAt, PROJECT, temporaryFolder } from './support/repository.ts';

// The user's own npm settings and cache, without what `npm test` adds for this project.
const npmEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(?:registry|cache|userconfig)$)/.test(name)),
);

function npm(folder, ...args) {
  const { code, stdout, stderr } = folderAt(folder, npmEnv).exec('npm', [...args, '--prefer-offline', '--no-audit']);
  expect(code, stderr).toBe(0);
  return stdout.trim();
}

/** What a user would clone: the files of this work tree, with nothing installed or built. */
function freshClone() {
  const clone = createRepository({ commit: false });
  const files = folderAt(PROJECT, process.env).git('ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0')) {
    if (file && existsSync(join(PROJECT, file))) cpSync(join(PROJECT, file), clone.path(file));
  }
  clone.commit();
  return clone.root;
}

function install(source, isGlobal) {
  const target = folderAt(temporaryFolder(), npmEnv).write('package.json', '{}').root;
  npm(target, 'install', source, ...(isGlobal ? ['--global', '--prefix', target] : []));
  return join(target, isGlobal ? 'bin' : 'node_modules/.bin', 'decision');
}

function expectToWork(binary) {
  const repo = createRepository();
  const codes = [
    ['start', 'Work', '--profile', 'deep-work'],
    ['finish', '--check'],
    ['add', 'Installed', '--why', 'it runs'],
    ['finish', '--outcome', 'completed', '--verify-command', 'true'],
  ].map((args) => repo.exec(binary, args).code);
  expect([codes, repo.titles()]).toEqual([[0, 10, 0, 0], ['Installed']]);
}

test('installs from the tarball, with and without -g', { timeout: 600_000 }, () => {
  const clone = freshClone();
  const tarball = join(clone, npm(clone, 'pack').split('\n').at(-1));
  const binaries = [install(tarball, false), install(tarball, true)];
  rmSync(clone, { recursive: true });
  for (const binary of binaries) expectToWork(binary);
});

test.each([false, true])('installs from a git URL (global: %s)', { timeout: 600_000 }, (isGlobal) => {
  const clone = freshClone();
  const binary = install(`git+file://${clone}`, isGlobal);
  rmSync(clone, { recursive: true });
  expectToWork(binary);
});

test("the README's first command works in a fresh clone", { timeout: 600_000 }, () => {
  const clone = folderAt(freshClone(), npmEnv);
  const [, command] = /^```bash\n(.*?)^```/ms.exec(clone.read('README.md'));
  const prefix = temporaryFolder();
  const PATH = [join(prefix, 'bin'), npmEnv.PATH].join(delimiter);
  const result = clone
    .withEnv({ npm_config_prefix: prefix, npm_config_prefer_offline: 'true', PATH, TMPDIR: prefix })
    .shell(command);
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('recorded: Keep a decision log') });
  expect(clone.git('status', '--porcelain')).toBe('');
});
