import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createRepository, LOG } from '../support/repository.ts';
import { diagnosis, removeGlobalInstall, wiredRepository, writeScript } from './support.ts';

/** Makes `change` on a side branch and on main, and leaves main checked out. */
function diverge(repository, change) {
  for (const [side, checkout] of Object.entries({ theirs: ['-b', 'side'], ours: ['main'] })) {
    repository.git('checkout', '-q', ...checkout);
    change(side);
    repository.shell('git add -A && git commit -qnm change');
  }
}

const merge = (repository) => repository.shell('git merge --no-edit side');

test('two branches that append to both files merge, though .gitattributes was never committed', () => {
  const repository = createRepository().write('decision.config.json', '{"file":"my docs/[log].md"}');
  repository.write('my docs/.gitattributes', '*.md merge=union\n').commit();
  repository.json('init');
  expect(repository.json('init').steps).toEqual([]);
  rmSync(repository.path('.gitattributes'));
  diverge(repository, (side) => {
    repository.add(`Chosen by ${side}`);
    repository.write(
      'my docs/candidates.md',
      repository
        .read('my docs/[log].md')
        .replace('Chosen', 'Found')
        .replace(/Id: dec-.{2}/, 'Id: dec-00'),
    );
  });
  expect(merge(repository)).toMatchObject({ code: 0 });
  expect(repository.titles()).toEqual(['Chosen by ours', 'Chosen by theirs']);
  expect(repository.read('my docs/candidates.md')).toMatch(/Found by theirs.*Found by ours/s);
  expect(repository.git('status', '--short')).toBe('');
  expect(diagnosis(repository)).toEqual(['WARN merge-driver']);
});

test.each([
  ['is missing', undefined],
  ['crashes', 'exit 1'],
  ['refuses', 'exit 15'],
  ['is killed halfway through its write', 'echo half >"$3"; kill -9 $$'],
])('a driver that %s leaves both sides between markers', (_, script) => {
  const repository = wiredRepository();
  diverge(repository, (side) => repository.add(`Chosen by ${side}`));
  removeGlobalInstall(repository);
  rmSync(repository.path('.git/decision'), { recursive: true });
  if (script) writeScript(repository, '../bin/decision', `#!/bin/sh\n${script}\n`);
  expect(merge(repository).code).toBe(1);
  expect(repository.read()).toMatch(/PostgreSQL.*<{7} ours.*Chosen by ours.*={7}.*Chosen by theirs.*>{7} theirs/s);
  expect(repository.git('status', '--short')).toBe(`UU ${LOG}`);
});

test("a real conflict keeps the driver's own result: only the edited entry stands between markers", () => {
  const repository = wiredRepository();
  diverge(repository, (side) => {
    repository.write(LOG, repository.read().replace('a reason', `reason of ${side}`)).add(`Chosen by ${side}`);
  });
  expect(merge(repository).code).toBe(1);
  expect(repository.read()).toMatch(/<{7}.*reason of ours.*reason of theirs.*>{7}.*Chosen by theirs.*Chosen by ours/s);
  expect(repository.read().match(/^<{7}/gm)).toHaveLength(1);
  expect(repository.git('status', '--short')).toBe(`UU ${LOG}`);
});
