// npm run bench -- [--sizes 1000,10000] [--files 50000] [--only REGEX] [--seconds 2] [--keep FOLDER]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { commandRuns } from './commands.ts';
import { createFixture, write } from './fixture.ts';
import { measure, median, type Run, type Timing } from './measure.ts';
import { PEER_RECORDS, preparePeers } from './peers.ts';
import { timeTools } from './tools.ts';

const { values: options } = parseArgs({
  options: {
    sizes: { type: 'string', default: '100,1000,10000,100000' },
    files: { type: 'string', default: '50000' },
    only: { type: 'string', default: '' },
    seconds: { type: 'string', default: '1.5' },
    keep: { type: 'string' },
  },
});
const USUAL_FILES = 1000;
const wanted = new RegExp(options.only);
const folder = options.keep ? resolve(options.keep) : mkdtempSync(join(tmpdir(), 'decision-bench-'));
const emptyScript = join(folder, 'empty.cjs');
const time = (cwd: string, run: Run) => measure({ ...run, cwd, emptyScript, seconds: Number(options.seconds) });
const ratio = ({ milliseconds, emptyMilliseconds }: Timing) => milliseconds / emptyMilliseconds;

const setups = options.sizes.split(',').map((size) => ({ entries: Number(size), files: USUAL_FILES, label: size }));
if (Number(options.files) > 0)
  setups.push({ entries: 1000, files: Number(options.files), label: `1000, ${options.files} files` });
const rows = new Map<string, string[]>();
const cell = (row: string, text: string) => rows.set(row, [...(rows.get(row) ?? []), text]);
const ours = new Map<string, Timing>();
const empties: number[] = [];
const misses: string[] = [];

write(emptyScript, '');
try {
  for (const [at, { entries, files, label }] of setups.entries()) {
    console.error(`${entries} entries, ${files} files`);
    const fixture = createFixture(join(folder, `repository${at}`), entries, files);
    const memoryLimit = 80 + (8 * fixture.logBytes) / 2 ** 20;
    for (const [name, { targets, ...run }] of Object.entries(commandRuns(fixture))) {
      if (!wanted.test(name)) continue;
      const timing = time(fixture.root, run);
      const { peakMegabytes = 0 } = timing;
      const target = targets?.[entries] ?? Number.POSITIVE_INFINITY;
      empties.push(timing.emptyMilliseconds);
      cell(`\`${name}\``, `${ratio(timing).toFixed(ratio(timing) < 10 ? 2 : 1)}× ${Math.round(peakMegabytes)} MB`);
      if (entries === PEER_RECORDS && files === USUAL_FILES) ours.set(name, timing);
      if (ratio(timing) > target) misses.push(`${name} at ${label}: ${ratio(timing).toFixed(2)}×, target ${target}×`);
      if (peakMegabytes > memoryLimit)
        misses.push(`${name} at ${label}: ${Math.round(peakMegabytes)} MB, limit ${Math.round(memoryLimit)} MB`);
    }
    if (!wanted.test('mcp')) continue;
    const { emptyMilliseconds } = time(folder, { args: [emptyScript] });
    empties.push(emptyMilliseconds);
    for (const [tool, milliseconds] of await timeTools(fixture))
      cell(`MCP \`${tool}\``, `${(milliseconds / emptyMilliseconds).toFixed(2)}×`);
  }
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}; an empty script takes ${median(empties).toFixed(1)} ms\n`,
  );
  printTable(
    ['entries', ...setups.map(({ label }) => label)],
    [...rows].map(([name, cells]) => [name, ...cells]),
  );
  if (wanted.test('peers')) printTable(['job', 'peer', 'theirs', 'ours', 'times as fast'], comparePeers());
  console.log(misses.length === 0 ? 'Every target is met.' : `Missed:\n${misses.join('\n')}`);
} finally {
  if (!options.keep) rmSync(folder, { recursive: true });
}

function comparePeers(): string[][] {
  return preparePeers(join(folder, 'peers')).flatMap(({ peer, job, cwd, run }) => {
    const own = ours.get(job);
    if (!own) return [];
    const theirs = ratio(time(cwd, run));
    if (theirs < 2 * ratio(own)) misses.push(`${job} is not twice as fast as ${peer}`);
    return [
      [`\`${job}\``, peer, `${theirs.toFixed(1)}×`, `${ratio(own).toFixed(1)}×`, (theirs / ratio(own)).toFixed(1)],
    ];
  });
}

function printTable(header: string[], body: string[][]): void {
  console.log(`${[header, header.map(() => '---'), ...body].map((row) => `| ${row.join(' | ')} |`).join('\n')}\n`);
}
