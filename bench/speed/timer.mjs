// Times whole processes. It is a small process of its own, because starting a child takes longer from a large one,
// and that time would flatter every ratio.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** @type {import('./measure.ts').Job} */
const job = JSON.parse(readFileSync(0, 'utf8'));

const REPORT_PEAK = `data:text/javascript,import{writeSync}from'node:fs';process.on('exit',()=>writeSync(3,''+process.resourceUsage().maxRSS))`;

/** @param {string[]} args */
function run(args) {
  const started = performance.now();
  const result = spawnSync(process.execPath, args, {
    cwd: job.cwd,
    input: job.input,
    stdio: ['pipe', 'ignore', 'pipe', 'pipe'],
  });
  const milliseconds = performance.now() - started;
  if (result.status !== 0 && !job.exits?.includes(result.status ?? -1)) {
    throw new Error(`exit ${result.status} from ${args.join(' ')}\n${result.stderr}`);
  }
  return { milliseconds, peakKilobytes: Number(String(result.output[3])) };
}

/** @param {string[]} options */
function runCommand(...options) {
  if (job.before) spawnSync('sh', ['-c', job.before], { cwd: job.cwd });
  return run([...options, ...job.args]);
}

// The first run warms the file cache, and is the only one that carries the memory probe.
const { peakKilobytes } = runCommand('--import', REPORT_PEAK);
const empty = [];
const command = [];
const deadline = performance.now() + job.seconds * 1000;
while (command.length < 3 || (command.length < 31 && performance.now() < deadline)) {
  empty.push(run([job.emptyScript]).milliseconds);
  command.push(runCommand().milliseconds);
}
console.log(JSON.stringify({ empty, command, peakKilobytes }));
