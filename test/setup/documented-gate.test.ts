import { expect, test } from 'vitest';
import { createRepository, folderAt, PROJECT } from '../support/repository.ts';

const manual = folderAt(PROJECT).read('docs/gates.md');

test("the manual's finish gate passes only with passing tests and a decision that names the task", () => {
  const repository = createRepository().write('finish-gate', /```sh\n(#!.*?)```/s.exec(manual)[1]);
  const gate = (...args) => repository.exec('sh', ['finish-gate', ...args]).code;
  repository.withEnv({ DECISION_TASK: 'JOB-12' }).add('Use MySQL');
  expect(gate('JOB-1', 'true')).toBe(10);
  repository.withEnv({ DECISION_TASK: 'JOB-1' }).add('Use PostgreSQL');
  expect(gate('JOB-1', 'true')).toBe(0);
  expect(gate('JOB-1', 'false')).toBe(10);
  expect(gate('none', 'true')).toBe(12);
  expect(gate('', 'true')).not.toBe(0);
});

test("the manual's config is valid, and its added profile gates", () => {
  const repository = createRepository().write('decision.config.json', /```json\n(.*?)```/s.exec(manual)[1]);
  repository.json('start', 'Split the table', '--profile', 'migration');
  expect(repository.run('finish', '--outcome', 'completed').code).toBe(10);
  repository.add('Split by month');
  expect(repository.run('finish', '--outcome', 'completed').code).toBe(0);
  expect(repository.read('docs/decisions.md')).toContain('Split by month');
});
