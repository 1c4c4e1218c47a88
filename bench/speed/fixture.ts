import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FOLDERS, type Generated, generateLog } from './corpus.ts';
import { BINARY, ENV } from './measure.ts';

export const QUOTE = 'We use Fastify for the API because it validates schemas.';

export interface Fixture {
  root: string;
  logBytes: number;
  /** Decisions in force. */
  standing: Generated[];
  proposalId: string;
  /** The commit whose message is `QUOTE`. */
  commit: string;
  /** Undoes what a command wrote, without copying the log. */
  reset: string;
}

/** A repository with a committed log, and one more decision and one changed file staged. */
export function createFixture(root: string, entries: number, files: number): Fixture {
  const git = (...args: string[]) => execFileSync('git', args, { cwd: root, encoding: 'utf8' }).trim();
  const add = (...args: string[]) =>
    execFileSync(process.execPath, [BINARY, 'add', ...args, '--json'], { cwd: root, env: ENV, stdio: 'pipe' });
  const { text, standing } = generateLog(entries);
  write(join(root, 'state/decisions.md'), text);
  for (let at = 0; at < files; at++) {
    write(join(root, `src/area${at % FOLDERS}/file${Math.floor(at / FOLDERS)}.ts`), `export const value = ${at};\n`);
  }
  git('init', '-q', '-b', 'main');
  for (const [key, value] of Object.entries({
    'user.name': 'Benchmark',
    'user.email': 'bench@example.invalid',
    'gc.auto': '0',
  }))
    git('config', key, value);
  git('add', '-A');
  git('commit', '-qm', `Choose the framework\n\n${QUOTE}`);
  const proposalId = JSON.parse(add('Try a new bundler', '--why', 'builds are slow', '--proposed').toString()).id;
  appendFileSync(join(root, 'src/area1/file1.ts'), 'export const more = 1;\n');
  git('add', '-A');
  for (const [side, seed] of [
    ['base', 0],
    ['ours', 1],
    ['theirs', 2],
  ] as const) {
    const tail = generateLog(seed * 3, seed).text;
    write(join(root, `.git/bench/${side}.md`), seed === 0 ? text : text + tail.slice(tail.indexOf('\n## ')));
  }
  const logBytes = Number(git('cat-file', '-s', ':state/decisions.md'));
  const truncate = `dd if=/dev/null of=state/decisions.md bs=1 seek=${logBytes}`;
  const reset = `${truncate}; rm -rf state/candidates.md state/.local/task.json`;
  return { root, logBytes, standing, proposalId, commit: git('rev-parse', 'HEAD'), reset };
}

export function write(path: string, content: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
