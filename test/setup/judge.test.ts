import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { judgeScript } from '../../src/setup/git-hooks/judge.ts';
import { CHECK_LINE, withCheckLine } from '../../src/setup/git-hooks/script.ts';
import { createRepository } from '../support/repository.ts';
import { removeGlobalInstall, writeScript } from './support.ts';

const SCRIPTS = {
  enforced: [
    'CHECK',
    'CHECK 2>&1',
    'CHECK || exit 1\ntrue',
    'CHECK ||\n  exit $?\ntrue',
    'CHECK || { echo no; exit 1; }\ntrue',
    'CHECK || {\n  echo no\n  exit 1\n}\ntrue',
    'CHECK || failed=1\ntrue\nexit $failed',
    'CHECK\nexit $?',
    'CHECK\ncode=$?\ntrue\nexit $code',
    'CHECK && true',
    'true && CHECK',
    'exec CHECK\ntrue',
    'exec 1>&2\nCHECK',
    'set -eu\nCHECK\ntrue',
    'if ! CHECK; then\n  exit 1\nfi\ntrue',
    'if false; then\nexit 0\nfi\nCHECK',
    '[ -z "$SKIP" ] || exit 0\nCHECK',
    'decision check \\\n  --strict --staged',
    'CHECK || true\nCHECK',
    'guard() {\n  CHECK || exit\n}\nguard\ntrue',
    'guard(){ CHECK; }\nguard',
    'guard(){ CHECK; }\nmain(){ guard || exit; true; }\nmain\ntrue',
    'stop(){ exit 0; }\nCHECK',
    'cat <<END\nexit 0\nEND\nCHECK',
    `${CHECK_LINE}\nexit 0`,
  ],
  swallowed: [
    'CHECK || true',
    'CHECK || :',
    'CHECK || exit 0',
    'CHECK || echo "exit 1 ignored"',
    'CHECK || true # || exit',
    'CHECK || true || exit',
    'CHECK >/dev/null 2>&1 || true',
    'CHECK; true',
    'guard(){ CHECK || return; }\nguard || true',
    'guard(){ CHECK; true; }\nguard',
    'CHECK | cat',
    'CHECK | cat || exit',
    'CHECK &',
    '! CHECK',
    'CHECK\nexit 0',
    'CHECK\necho done',
    'set -e\nset +e\nCHECK\ntrue',
    'set -e\nCHECK && echo fine\ntrue',
    'if CHECK; then echo fine; fi',
    `${CHECK_LINE} || true`.replace(/ \|\| exit.*init/, ''),
    `(${CHECK_LINE}\n) || true`,
    `(${CHECK_LINE.replace(/ #.*/, '')}) || true`,
  ],
  unreachable: [
    'exit 0\nCHECK',
    'exec true\nCHECK',
    'true; exit 0\nCHECK',
    'if true; then\n  :\nfi\nexit\nCHECK',
    'true || CHECK',
    'guard() {\n  CHECK || exit\n}',
    'guard(){ CHECK; }\n# guard',
    'if false; then\n  CHECK || exit\nfi',
  ],
  absent: [
    '',
    '# CHECK',
    'true # CHECK',
    'echo "run CHECK"',
    'decision list',
    ': CHECK',
    "cat <<'END'\nCHECK || exit\nEND",
  ],
};

test('each verdict is what the shell does when the check fails, and the added line always fails the script', () => {
  const repository = createRepository({ commit: false });
  removeGlobalInstall(repository);
  writeScript(repository, '../bin/decision', '#!/bin/sh\n[ "$1" != check ] || exit 10\n');
  const fails = (script) => spawnSync('sh', ['-c', script], { cwd: repository.root, env: repository.env }).status !== 0;
  for (const [verdict, scripts] of Object.entries(SCRIPTS)) {
    for (const script of scripts.map((each) => each.replaceAll('CHECK', 'decision check --staged'))) {
      expect.soft([judgeScript(script), fails(script)], script).toEqual([verdict, verdict === 'enforced']);
      expect
        .soft([judgeScript(withCheckLine(script)), fails(withCheckLine(script))], script)
        .toEqual(['enforced', true]);
    }
  }
});

test.each([
  ['#!/bin/sh\r\ndecision check --staged || exit # ours\r\n', 'it has CRLF line ends'],
  ['#!/gone/bash\ndecision check --staged\n', '/gone/bash does not exist'],
  ['#!/bin/sh\n./gone/decision check --staged\n', './gone/decision does not exist'],
])('doctor fails a hook that git cannot run: %j', (script, fault) => {
  const repository = createRepository();
  repository.run('init');
  writeScript(repository, '.git/hooks/pre-commit', script);
  expect(repository.exec('git', ['commit', '--allow-empty', '-m', 'x']).code).toBe(1);
  const { code, stdout } = repository.run('doctor');
  expect(code).toBe(10);
  expect(stdout).toContain(`pre-commit cannot run: ${fault}`);
});

test('under husky 8 the line follows the one that loads husky', () => {
  const preamble = '#!/usr/bin/env sh\n. "$(dirname -- "$0")/_/husky.sh"\n';
  expect(withCheckLine(`${preamble}\nnpm test\n`)).toBe(`${preamble}${CHECK_LINE}\n\nnpm test\n`);
});
