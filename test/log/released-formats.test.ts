import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createRepository, LOG } from '../support/repository.ts';

// The fixture is as a release wrote it. Never regenerate it: a new format version gets a file of its own.
test('a log in format version 1 opens whole', () => {
  const stored = readFileSync(new URL('fixtures/format-1.md', import.meta.url));
  const repo = createRepository({ git: false }).write(LOG, stored);
  expect(repo.json('list')).toMatchObject([
    { title: 'Cache in memory', status: 'deprecated', deprecation_reason: 'no cache' },
    { title: 'Cache in Redis', status: 'superseded' },
    {
      title: 'Use PostgreSQL',
      status: 'accepted',
      why: 'orders need transactions\nacross tables',
      alternatives_considered: [{ option: 'MongoDB', reason_rejected: 'no joins' }],
      files: ['db/*.sql'],
      forbid: ['mongoose'],
      tags: [],
      impact: 'high',
      recorded_by: 'platform team',
    },
    { title: 'Use MySQL', status: 'superseded', date: '2026-09-04' },
  ]);
  expect(repo.run('check', '--strict').code).toBe(0);
});
