import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { idOf, written } from '../support/entries.ts';
import { createRepository, LOG } from '../support/repository.ts';

const withLog = () => createRepository().write(LOG, written(1, 'Use $(touch ran): `x`') + written(20, 'Other'));

test.each([
  [['sh'], ['show']],
  [['-C', '.', 'list', '--st'], ['--status']],
  [['list', '--status', 'a'], ['accepted']],
  [['list', '--status=a'], ['--status=accepted']],
  [
    ['start', 'x', '--profile', 'de'],
    ['debugging', 'deep-work'],
  ],
  [
    ['show', ''],
    [idOf(20), idOf(1)],
  ],
  [['add', 'x', '--supersedes', 'dec-0000000'], [idOf(1)]],
  [['accept', idOf(1), 'dec-0000002'], [idOf(20)]],
  [['add', 'x', '--files', ''], []],
])('%j completes', (words, offers) => {
  const { stdout } = withLog().run('completion', 'bash', '--', ...words);
  expect(
    stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => line.split(' ')[0]),
  ).toEqual(offers);
});

describe.each([
  ['bash', 'bash --norc -i', ''],
  ['zsh', 'zsh -f -i', 'autoload -U compinit; compinit -u -D;'],
])('in a real %s', (shell, start, prelude) => {
  const canRun = process.platform === 'linux' && spawnSync(shell, ['--version']).status === 0;
  if (!canRun) console.warn(`skipped: completion in ${shell}, which needs that shell on Linux`);

  test.runIf(canRun)('Tab completes a command, an id and an option', async () => {
    const repo = withLog();
    const child = spawn('script', ['-qec', start, '/dev/null'], { cwd: repo.root, env: { ...repo.env, TERM: 'dumb' } });
    onTestFinished(() => child.kill('SIGKILL'));
    let screen = '';
    child.stdout.on('data', (data) => {
      screen += data;
    });
    const type = (keys, expected) => {
      child.stdin.write(keys);
      return vi.waitFor(() => expect(screen).toContain(expected), 30_000);
    };
    await type(`${prelude} eval "$(decision completion ${shell})"; echo ready$((1+1))\n`, 'ready2');
    await type('decision sho\tdec-0000000\t--js\t\n', `"id": "${idOf(1)}"`);
    child.stdin.write('exit\n');
    await once(child, 'close');
    expect(repo.git('status', '--porcelain')).toBe('?? state/');
  });
});
