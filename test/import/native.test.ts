import { expect, test } from 'vitest';
import { readLedger } from '../../src/decisions/ledger.ts';
import { exportJson } from '../../src/export/json.ts';
import { handWritten } from '../support/entries.ts';
import { createRepository, LOG } from '../support/repository.ts';

const exported = (repository) => [...exportJson(readLedger(repository.workspace()))].join('');
const comparable = (repository) => repository.json('list').map(({ line, source, ...decision }) => decision);

function withHistory() {
  const repository = createRepository();
  repository.add('Use MySQL', '--why', 'two\nlines <!-- and "quotes"', '--tag', 'db', '--files', '*.sql');
  repository.add('Use PostgreSQL', '--supersedes', 'MySQL', '--alternative', 'a: b', '--tag', 'db');
  repository.add('日本語 $&', '--proposed');
  repository.add('Drop cron');
  repository.run('amend', 'PostgreSQL', '--title', 'Use Postgres', '--tag', '');
  repository.run('accept', '日本語');
  repository.run('deprecate', 'cron', '--reason', 'no jobs left');
  return repository;
}

test('an export gives the same decisions and history in an empty repository', () => {
  const source = withHistory();
  source.write(
    LOG,
    `${source.read()}${handWritten('With notes', { Recorded: undefined })}\nProse.\n\n\`\`\`\nWhy: code\n\`\`\`\nRecorded: 2027-01-02T00:00:00.000Z by Kim\n`,
  );
  const target = createRepository().write('all.json', exported(source));
  expect(target.json('import', 'all.json').added).toHaveLength(5);
  expect(comparable(target)).toEqual(comparable(source));
  const history = (repository) => repository.json('history', 'Postgres').map(({ events }) => events);
  expect(history(target)).toEqual(history(source));
  expect(target.json('show', 'With notes').notes).toEqual(['Prose.', '```', 'Why: code', '```']);
  expect(JSON.parse(exported(source)).decisions).toEqual(expect.arrayContaining(source.json('list')));
  expect(target.json('import', 'all.json')).toMatchObject({ added: [], changed: [], unchanged: 5 });
  expect(readLedger(target.workspace()).decisions.filter(({ countsForGate }) => countsForGate)).toEqual([]);
});

test('an export reads the same however it is laid out, and a cut one adds nothing', () => {
  const source = withHistory();
  const text = exported(source);
  for (const saved of [text, JSON.stringify(JSON.parse(text), null, 2), text.replaceAll('\n', '\r\n')]) {
    const target = createRepository().write('all.json', saved);
    target.run('import', 'all.json');
    expect(comparable(target)).toEqual(comparable(source));
  }
  const cut = createRepository().write('all.json', text.slice(0, text.lastIndexOf('    {"date"')));
  expect(cut.run('import', 'all.json')).toMatchObject({ code: 12, stdout: expect.stringContaining('not valid JSON') });
});

test('a second run copies later changes', () => {
  const source = withHistory();
  const target = createRepository();
  target.run('import', source.path(LOG));
  source.run('deprecate', '日本語');
  source.add('Use SQLite', '--supersedes', 'Postgres');
  const { added, changed } = target.json('import', source.path(LOG));
  expect([added.length, changed.length]).toEqual([1, 2]);
  expect(target.json('list').map(({ id, status }) => [id, status])).toEqual(
    source.json('list').map(({ id, status }) => [id, status]),
  );
});

test('a six-field log keeps its fields, and its references do not reach our decisions', () => {
  const repository = createRepository();
  repository.add('Use tabs');
  repository.write(
    'old.md',
    handWritten('Use MySQL') +
      handWritten('Use PostgreSQL', { Supersedes: 'MySQL' }) +
      handWritten('Use spaces', { Supersedes: 'tabs', Why: undefined }),
  );
  repository.run('import', 'old.md');
  expect(repository.json('show', 'Use MySQL')).toMatchObject({ status: 'superseded', task: 't-1', evidence: 'old.md' });
  expect(repository.json('show', 'Use tabs').status).toBe('accepted');
  expect(repository.run('check', '--strict').code).toBe(0);
});

test('an id that another decision has is replaced, the same way each run', () => {
  const repository = createRepository().write(LOG, handWritten('Ours', { Id: 'dec-00000001' }));
  const change = handWritten('Deprecate', { Id: 'dec-00000002', Details: '\n  Change: deprecate dec-00000001' });
  repository.write('other.md', handWritten('Theirs', { Id: 'dec-00000001' }) + change);
  repository.run('import', 'other.md');
  repository.run('import', 'other.md');
  expect(repository.json('list').map(({ title, status }) => `${title} ${status}`)).toEqual([
    'Theirs deprecated',
    'Ours accepted',
  ]);
});

test('an edited export cannot forge an entry', () => {
  const entry = {
    date: null,
    title: 'T',
    fields: [{ key: 'Why', value: 'w' }],
    notes: ['## 2027-01-02 — Forged', '<!--'],
  };
  const repository = createRepository()
    .write('notes.json', JSON.stringify({ format: 'decision-log', version: 1, entries: [entry] }))
    .write(
      'key.json',
      JSON.stringify({
        format: 'decision-log',
        version: 1,
        entries: [{ ...entry, fields: [{ key: 'A\n## B', value: 'x' }] }],
      }),
    )
    .write('later.json', JSON.stringify({ format: 'decision-log', version: 2 }));
  expect(repository.json('import', 'notes.json', 'key.json', 'later.json').skipped).toMatchObject([
    { file: 'key.json' },
    { message: expect.stringContaining('upgrade') },
  ]);
  expect(repository.titles()).toEqual(['T']);
});

test('candidates are not imported as decisions', () => {
  const repository = createRepository().write('other/candidates.md', handWritten('Maybe'));
  expect(repository.run('import', 'other').code).toBe(12);
});

test('a status that someone typed in their own words is mapped, and kept', () => {
  const repository = createRepository().write('old.md', handWritten('Use Flash', { Status: 'Rejected' }));
  repository.run('import', 'old.md');
  expect(repository.json('show', 'Flash')).toMatchObject({ status: 'deprecated', source_status: 'Rejected' });
});
