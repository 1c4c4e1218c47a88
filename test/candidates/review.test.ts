import { expect, test } from 'vitest';
import { createRepository } from '../support/repository.ts';
import { QUOTE, withEvidence } from './evidence.ts';
import { inTerminal } from './terminal.ts';

test('one key each accepts, dismisses, skips and quits; other keys do nothing', async () => {
  const { repository, args } = withEvidence();
  repository.add('Plan', '--proposed');
  for (const title of ['One', 'Two', 'Three', 'Four']) repository.json(...args(title));
  const review = inTerminal(repository, 'decision review');
  // The up and left arrows end in "A" and "D".
  for (const [at, keys] of ['d', '\u001b[Dxa', '\u001b[A\rd', 's', 'q'].entries()) {
    await review.waitFor(`[${at + 1}/5]`);
    review.type(keys);
  }
  const { code, screen } = await review.done;
  expect(code).toBe(0);
  expect(screen).toContain(`Quote: ${QUOTE}`);
  expect(screen).toContain('1 deprecated, 1 accepted, 1 dismissed, 1 skipped, 2 waiting');
  expect(repository.json('list')).toMatchObject([
    { title: 'One', status: 'accepted', confirmed_by: 'Test Author' },
    { title: 'Plan', status: 'deprecated' },
  ]);
  expect(repository.titles('--candidates')).toEqual(['Four', 'Three']);
});

test.each(['\u0003', '\u0004'])('%j ends the review, keeps what was done and restores the terminal', async (key) => {
  const { repository, args } = withEvidence();
  for (const title of ['One', 'Two']) repository.json(...args(title));
  const review = inTerminal(repository, 'decision review && stty -a');
  await review.waitFor('[1/2]');
  review.type(`a${key}`);
  expect((await review.done).screen).toMatch(/\sicanon\s/);
  expect([repository.titles(), repository.titles('--candidates')]).toEqual([['One'], ['Two']]);
});

test('goes on when somebody else settled a proposal meanwhile, and shows control characters as text', async () => {
  const repository = createRepository();
  repository.add('Plan', '--proposed', '--why', 'red \u001b[31m');
  const review = inTerminal(repository, 'decision review');
  await review.waitFor('[q]uit');
  repository.json('deprecate', 'Plan');
  review.type('a');
  const { code, screen } = await review.done;
  expect(code).toBe(0);
  expect(screen).toMatch(/red \\u001b\[31m[\s\S]*skipped: Plan .* is deprecated/);
});

test('without a terminal it never waits for a key', () => {
  const repository = createRepository();
  expect(repository.run('review')).toMatchObject({ code: 0, stdout: 'nothing waits for review\n' });
  repository.add('Plan', '--proposed');
  expect(repository.run('review')).toMatchObject({ code: 2, stderr: expect.stringContaining('decision accept') });
});
