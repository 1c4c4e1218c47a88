import { chmodSync, cpSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { createRepository, LOG, PROJECT } from '../support/repository.ts';

export const PRE_COMMIT = '.git/hooks/pre-commit';

/** A repository with one committed decision. */
export function repositoryWithDecision() {
  const repository = createRepository();
  repository.add('Use PostgreSQL');
  repository.commit();
  return repository;
}

export function wiredRepository() {
  const repository = repositoryWithDecision();
  repository.json('init');
  repository.commit();
  return repository;
}

export function writeScript(repository, name, content) {
  chmodSync(repository.write(name, content).path(name), 0o755);
}

export function tryCommit(repository) {
  return repository.shell('git add -A && git commit -q --allow-empty -m attempt');
}

/** The hook is live: it stops a commit that rewrites an entry. The log is put back afterwards. */
export function expectGuarded(repository) {
  const log = repository.read();
  const { code, stdout, stderr } = tryCommit(repository.write(LOG, log.replace('a reason', 'another reason')));
  expect(stdout + stderr).toMatch(/FAIL .*Use PostgreSQL/);
  expect(code).not.toBe(0);
  repository.write(LOG, log).git('add', LOG);
}

export function removeGlobalInstall({ env }) {
  rmSync(join(env.HOME, 'bin/decision'));
}

/** Lays the package out as npm does, and returns the tools to run that copy. */
export function installLocally(repository, folder = '.') {
  const modules = repository.write('.gitignore', 'node_modules\n').path(`${folder}/node_modules`);
  for (const part of ['bin', 'dist']) cpSync(join(PROJECT, part), join(modules, 'decision', part), { recursive: true });
  mkdirSync(join(modules, '.bin'));
  symlinkSync('../decision/bin/decision.cjs', join(modules, '.bin/decision'));
  removeGlobalInstall(repository);
  return (...args) => repository.exec(join(modules, '.bin/decision'), args);
}

/** `LEVEL code` of every finding of `doctor` that is not OK. */
export function diagnosis(repository, ...args) {
  const { findings } = JSON.parse(repository.run('doctor', '--json', ...args).stdout);
  return findings.filter(({ level }) => level !== 'OK').map(({ level, code }) => `${level} ${code}`);
}
