import { expect, test } from 'vitest';
import { discoverSources } from '../../src/import/discover.ts';
import { createRepository, LOG } from '../support/repository.ts';

const FILES = [
  'docs/adr/0001-a.md',
  'docs/adr/web/0002-b.md',
  'docs/adr/README.md',
  'docs/architecture/adr-001-c.md',
  'empty/decisions/template.md',
  'notes/quadrant.md',
  'node_modules/x/docs/adr/0001-a.md',
  '.squad/decisions.md',
  '.bot/workspace/decisions/accepted/dec-00000001-a.json',
  LOG,
];

test.each([true, false])('finds ADR folders and logs by their names (in git: %s)', (git) => {
  const repository = createRepository({ git });
  for (const file of FILES) repository.write(file, '');
  expect(
    discoverSources(repository.workspace()).map(({ kind, path, files }) => `${kind} ${path} ${files.length}`),
  ).toEqual([
    'dotbot .bot/workspace/decisions 1',
    'log .squad/decisions.md 1',
    'adr-folder docs/adr 2',
    'adr-folder docs/architecture 1',
  ]);
});

test("takes adr-tools' word for its folder", () => {
  const repository = createRepository().write('.adr-dir', 'doc/why\n').write('doc/why/0001-a.md', '');
  expect(discoverSources(repository.workspace())).toEqual([
    { kind: 'adr-folder', path: 'doc/why', files: ['doc/why/0001-a.md'] },
  ]);
});
