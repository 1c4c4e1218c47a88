import { expect, test } from 'vitest';
import { createRepository } from '../support/repository.ts';

const adr = (title, status) =>
  `# ${title}\n\nDate: 2026-01-01\n\n## Status\n\n${status}\n\n## Context\n\nForces.\n\n## Decision\n\nDo it.\n`;

test('two branches that import the same folder merge to one set of decisions', () => {
  const repo = createRepository()
    .write('docs/adr/0001-old.md', adr('1. Old way', 'Superseded by [2](0002-new.md)'))
    .write('docs/adr/0002-new.md', adr('2. New way', 'Accepted'));
  repo.run('init');
  repo.commit();
  for (const branch of ['one', 'two']) {
    repo.git('checkout', '-qb', branch, 'main');
    repo.run('import', 'docs/adr');
    repo.commit();
  }
  repo.git('merge', 'one');
  expect(repo.json('list').map(({ title, status }) => [title, status])).toEqual([
    ['New way', 'accepted'],
    ['Old way', 'superseded'],
  ]);
  expect(repo.run('check', '--strict').code).toBe(0);
});
