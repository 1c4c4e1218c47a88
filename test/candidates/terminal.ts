import { spawn } from 'node:child_process';
import { onTestFinished, vi } from 'vitest';

/** Runs a shell command in a real pseudo-terminal, through script(1). */
export function inTerminal({ root, env }, command) {
  const args =
    process.platform === 'darwin' ? ['-q', '/dev/null', 'sh', '-c', command] : ['-qec', command, '/dev/null'];
  const child = spawn('script', args, { cwd: root, env: { ...env, TERM: 'xterm', NO_COLOR: '1' } });
  onTestFinished(() => child.kill());
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text;
  });
  return {
    type: (keys) => child.stdin.write(keys),
    waitFor: (text) => vi.waitUntil(() => screen.includes(text), { timeout: 60_000, interval: 10 }),
    done: new Promise((resolve) => child.on('close', (code) => resolve({ code, screen }))),
  };
}
