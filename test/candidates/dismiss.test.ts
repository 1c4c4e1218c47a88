import { expect, test } from 'vitest';
import { CANDIDATES, withEvidence } from './evidence.ts';

test('a dismissed find is not offered again, under its title or another', () => {
  const { repository, args } = withEvidence();
  const { id } = repository.json(...args('Jobs'));
  expect(repository.run('dismiss', 'jobs', '--reason', 'too small').stdout).toBe(`dismissed: Jobs (${id})\n`);
  const after = repository.read(CANDIDATES);
  expect(after).toContain('Why: too small');
  expect(repository.run('dismiss', id).stdout).toBe(`already dismissed: Jobs (${id})\n`);
  for (const title of ['JOBS', 'Job queue']) {
    expect(repository.run(...args(title))).toMatchObject({
      code: 15,
      stderr: expect.stringContaining(`decision accept ${id}`),
    });
  }
  expect(repository.json('mine')).toEqual([]);
  expect(repository.read(CANDIDATES)).toBe(after);
  expect(repository.titles('--candidates')).toEqual([]);
});

test('dismisses all that are named, or none', () => {
  const { repository, args } = withEvidence();
  for (const title of ['Jobs one', 'Jobs two']) repository.json(...args(title));
  const { id } = repository.add('Mail');
  expect(repository.run('dismiss', 'Jobs one', 'absent').code).toBe(12);
  expect(repository.run('dismiss', 'Jobs').code).toBe(2);
  expect(repository.run('dismiss', 'Jobs one', 'Mail')).toMatchObject({
    code: 15,
    stderr: expect.stringContaining(`decision deprecate ${id}`),
  });
  expect(repository.titles('--candidates')).toHaveLength(2);
  expect(repository.json('dismiss', 'one', 'two')).toHaveLength(2);
  expect(repository.titles('--candidates')).toEqual([]);
});

test('a dismissal on one branch holds for the same find from another, after the merge', () => {
  const { repository, args } = withEvidence();
  repository.git('checkout', '-qb', 'side');
  const { id } = repository.json(...args('Jobs'));
  const side = repository.read(CANDIDATES);
  repository.commit();
  repository.git('checkout', '-q', 'main');
  expect(repository.json(...args('jobs')).id).toBe(id);
  repository.json('dismiss', id);
  repository.write(CANDIDATES, repository.read(CANDIDATES) + side.slice(side.indexOf('\n## ')));
  expect(repository.titles('--candidates')).toEqual([]);
  expect(repository.run(...args('Jobs')).code).toBe(15);
});
