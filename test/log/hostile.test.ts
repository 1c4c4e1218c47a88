import { expect, test } from 'vitest';
import { handWritten } from '../support/entries.ts';
import { BINARY, createRepository, LOG } from '../support/repository.ts';

const chain = (entryAt) => Array.from({ length: 50_000 }, (_, at) => entryAt(at)).join('');

// Each is a function, so that only one huge text is in memory at a time.
test.each([
  ['a value of 100 MB', () => handWritten('Huge', { Why: 'x'.repeat(1e8) }), 2],
  ['a heading of 100 MB', () => handWritten('é x'.repeat(25e6)), 2],
  ['a million comments', () => `${'<!--\n'.repeat(1e6)}${'<!--'.repeat(1e6)}-->\n`, 1],
  [
    'lines of ten million markers',
    () => ['\t', '>', '- ', '=', '*'].map((mark) => `${mark.repeat(1e7)}\n`).join(''),
    1,
  ],
  [
    'a chain by parts of titles',
    () => chain((at) => handWritten(`Plan no. ${at}!`, { Supersedes: `no. ${at - 1}!` })),
    2,
  ],
  ['a chain of namesakes', () => chain(() => handWritten('The plan', { Supersedes: 'plan' })), 2],
])('%s is read within a cap on memory, and hides nothing', (_, make, inForce) => {
  const repo = createRepository({ git: false }).write(LOG, make() + handWritten('After it'));
  const run = (...args) =>
    repo.exec(process.execPath, ['--max-old-space-size=400', BINARY, ...args], { timeout: 100_000 });
  expect(run('show', 'After it')).toMatchObject({ code: 0, stdout: expect.stringContaining('— After it\n') });
  expect(run('check').stdout).toContain(`, ${inForce} in force\n`);
});
