import { chmodSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { folderAt, LOG, PROJECT } from '../support/repository.ts';
import {
  diagnosis,
  expectGuarded,
  installLocally,
  PRE_COMMIT,
  removeGlobalInstall,
  repositoryWithDecision,
  tryCommit,
  wiredRepository,
  writeScript,
} from './support.ts';

const SHELL_VETO = 'test ! -e veto || exit 1';
const NODE_VETO = "process.exit(Number(require('node:fs').existsSync('veto')))";

/** The earlier hook fails while a file named `veto` exists. */
function expectBothLive(repository) {
  expect(repository.run('init').code).toBe(0);
  expect(repository.json('init').steps).toEqual([]);
  expectGuarded(repository);
  expect(tryCommit(repository)).toMatchObject({ code: 0 });
  expect(tryCommit(repository.write('veto', '')).code).not.toBe(0);
  expect(diagnosis(repository)).toEqual([]);
}

describe('an existing hook goes on working, and can still fail', () => {
  test.each([
    ['ends in exit 0', `#!/bin/sh\n${SHELL_VETO}\nexit 0\n`],
    ['ends in exec', '#!/usr/bin/env bash\nset -eu\nexec test ! -e veto'],
    ['has no shebang', `${SHELL_VETO}\n`],
    ['is in another language', `#!/usr/bin/env node\n${NODE_VETO}\n`],
    ['is a polyglot', `#!/bin/sh\n':' //; exec node "$0" "$@"\n${NODE_VETO}\n`],
  ])('when it %s', (_, script) => {
    const repository = repositoryWithDecision();
    writeScript(repository, PRE_COMMIT, script);
    expectBothLive(repository);
  });

  test('when it is a link to a script that acts on its name and folder', () => {
    const repository = repositoryWithDecision();
    const dispatcher = '#!/bin/sh\nexec sh "$(dirname "$0")/$(basename "$0").d/step"\n';
    writeScript(repository, 'scripts/dispatch', dispatcher);
    symlinkSync('../../scripts/dispatch', repository.path(PRE_COMMIT));
    repository.write(`${PRE_COMMIT}.d/step`, SHELL_VETO);
    expectBothLive(repository);
    expect(repository.read('scripts/dispatch')).toBe(dispatcher);
  });

  test('when other hooks are links to it', () => {
    const repository = repositoryWithDecision();
    const script = `#!/usr/bin/env node\nconsole.log(require('node:path').basename(process.argv[1]));${NODE_VETO}`;
    writeScript(repository, PRE_COMMIT, script);
    const aliases = ['pre-merge-commit', 'pre-push'];
    for (const hook of aliases) symlinkSync('pre-commit', repository.path(`.git/hooks/${hook}`));
    expectBothLive(repository);
    for (const hook of aliases) expect(repository.shell(`.git/hooks/${hook}`).stdout).toMatch(new RegExp(`${hook}\n$`));
  });

  test('in a tracked core.hooksPath, in a package of ES modules', () => {
    const repository = repositoryWithDecision().write('package.json', '{"type":"module"}');
    repository.write('.githooks/veto.js', "import fs from 'node:fs'; process.exit(Number(fs.existsSync('veto')))");
    writeScript(repository, '.githooks/pre-commit', "#!/usr/bin/env node\nimport './veto.js';\n");
    repository.git('config', 'core.hooksPath', '.githooks');
    expectBothLive(repository);
  });
});

test('a hook that was switched off stays off, and one in Latin-1 keeps its bytes', () => {
  const repository = repositoryWithDecision().write(PRE_COMMIT, '#!/bin/sh\nexit 1\n');
  writeScript(repository, '.git/hooks/pre-merge-commit', Buffer.from('#!/bin/sh\nprintf caf\xe9 >said\n', 'latin1'));
  repository.json('init');
  expect(tryCommit(repository).code).toBe(0);
  expect(repository.shell('.git/hooks/pre-merge-commit >/dev/null && od -An -tx1 said').stdout).toMatch(/66\s+e9\s*$/);
});

test('a clean merge that drops an entry is stopped', () => {
  const repository = wiredRepository();
  repository.shell(`git checkout -qb tidy && git rm -q ${LOG} && git commit -qnm tidy && git checkout -q main`);
  const { code, stdout, stderr } = repository.exec('git', ['merge', '--no-ff', 'tidy']);
  expect(stdout + stderr).toMatch(/FAIL .*Use PostgreSQL/);
  expect(code).not.toBe(0);
});

describe('the hook finds the program', () => {
  test.each(['.', 'web'])('installed in %s, after a move, and from a worktree without node_modules', (folder) => {
    const repository = repositoryWithDecision();
    expect(installLocally(repository, folder)('init').code).toBe(0);
    const moved = folderAt(`${repository.root} it's moved`, repository.env);
    renameSync(repository.root, moved.root);
    expectGuarded(moved);
    moved.commit();
    moved.git('worktree', 'add', '-q', '../linked');
    expectGuarded(moved.at('../linked'));
  });

  test('when init ran in a linked worktree, from a checkout that is not on PATH', () => {
    const repository = repositoryWithDecision();
    removeGlobalInstall(repository);
    repository.git('worktree', 'add', '-q', '../linked');
    repository.at('../linked').json('init');
    expectGuarded(repository);
  });

  test('or else stops the commit, and doctor says why', () => {
    const repository = repositoryWithDecision();
    installLocally(repository)('init');
    rmSync(repository.path('node_modules'), { recursive: true });
    expect(tryCommit(repository).code).not.toBe(0);
    expect(diagnosis(repository)).toEqual(['FAIL program-missing']);
    expect(repository.run('doctor', '--fix').code).toBe(0);
    expectGuarded(repository);
  });
});

describe('a folder that other repositories use is never written', () => {
  test.each([
    ['named globally', 'git config --global core.hooksPath "~/shared"'],
    ['named locally', 'git config core.hooksPath ../shared'],
    ['linked', 'rm -r .git/hooks && ln -s ../../shared .git/hooks'],
  ])('%s', (_, arrange) => {
    const repository = repositoryWithDecision();
    mkdirSync(repository.path('../shared'));
    repository.shell(arrange);
    const { lines } = repository.json('init').steps.find(({ action }) => action === 'manual');
    expect(diagnosis(repository, '--fix')).toEqual(['FAIL git-hook', 'FAIL git-hook']);
    expect(readdirSync(repository.path('../shared'))).toEqual([]);
    for (const hook of ['pre-commit', 'pre-merge-commit'])
      writeScript(repository, `../shared/${hook}`, lines.join('\n'));
    expectGuarded(repository);
    expect(diagnosis(repository)).toEqual([]);
  });
});

describe('husky', () => {
  /** Its contract: git runs `.husky/_/HOOK`, which runs `.husky/HOOK` with `sh -e`. */
  function installHusky(repository) {
    for (const hook of ['pre-commit', 'pre-merge-commit']) {
      writeScript(repository, `.husky/_/${hook}`, `#!/bin/sh\n[ ! -f .husky/${hook} ] || sh -e .husky/${hook}\n`);
    }
    repository.write('.husky/_/.gitignore', '*').git('config', 'core.hooksPath', '.husky/_');
  }

  test('gets the line in its own scripts, which survive a new install', () => {
    const repository = repositoryWithDecision().write('.husky/pre-commit', 'test ! -e veto\n');
    installHusky(repository);
    repository.json('init');
    installHusky(repository);
    expectBothLive(repository);
  });

  test('that is not installed yet is named', () => {
    const repository = repositoryWithDecision().write('.husky/pre-commit', '# nothing yet\r\n');
    repository.write('package.json', '{"scripts":{"prepare":"husky"}}');
    expect(repository.run('init').stdout).toContain('npm install');
    expect(diagnosis(repository)).toEqual(['FAIL git-hook', 'FAIL git-hook']);
    installHusky(repository);
    expectGuarded(repository);
    expect(diagnosis(repository)).toEqual([]);
    chmodSync(repository.path('.husky/_/pre-commit'), 0o644);
    expect(diagnosis(repository, '--fix')).toEqual(['INFO repaired']);
  });
});

test.each([
  ['lefthook.yml', '', 'lefthook run', (config) => config['pre-commit'].commands.decision.run],
  ['.pre-commit-config.yaml', 'repos:\n', 'python -mpre_commit', (config) => config.repos[0].hooks[0].entry],
])('for %s it prints working lines, and doctor follows them', (file, start, generated, commandOf) => {
  const repository = repositoryWithDecision().write(file, start);
  const { lines } = repository.json('init').steps.find((step) => step.file === file);
  expect(existsSync(repository.path(PRE_COMMIT))).toBe(false);
  expect(repository.read(file)).toBe(start);
  repository.write(file, start + lines.join('\n'));
  expect(repository.run('doctor').stdout).toMatch(/FAIL git-hook .* never gets to .*\n {2}fix: \S+ install/);
  const hook = `#!/bin/sh\n# ${generated}\nexec sh .git/configured\n`;
  repository.write('.git/configured', commandOf(parse(repository.read(file))));
  for (const name of ['pre-commit', 'pre-merge-commit']) writeScript(repository, `.git/hooks/${name}`, hook);
  expectGuarded(repository);
  expect(diagnosis(repository)).toEqual([]);
});

test('the hook that is shipped for pre-commit guards, and doctor knows its id', () => {
  const [{ id, entry, stages, pass_filenames }] = parse(folderAt(PROJECT).read('.pre-commit-hooks.yaml'));
  expect(pass_filenames).toBe(false);
  const repository = repositoryWithDecision().write('.pre-commit-config.yaml', `repos:\n- hooks:\n  - id: ${id}\n`);
  for (const stage of stages)
    writeScript(repository, `.git/hooks/${stage}`, `#!/bin/sh\n# pre_commit\nexec sh .git/configured\n`);
  repository.write('.git/configured', entry);
  repository.json('init');
  expectGuarded(repository);
  expect(diagnosis(repository)).toEqual([]);
});
