import type { Environment } from '../../workspace/root.ts';
import { isTerminal, writeAll } from '../terminal.ts';

const STDERR = 2;
const CLEAR_LINE = '\r\u001b[K';
const REDRAW_MS = 100;

/** Lets `work` keep one line of a terminal up to date, and clears it afterwards. A pipe gets nothing. */
export async function withProgress<Result>(
  env: Environment,
  work: (show: (text: string) => void) => Promise<Result>,
): Promise<Result> {
  if (env.TERM === 'dumb' || !isTerminal(STDERR)) return work(() => {});
  let drawnAt = 0;
  try {
    return await work((text) => {
      if (Date.now() - drawnAt < REDRAW_MS) return;
      drawnAt = Date.now();
      writeAll(STDERR, CLEAR_LINE + text);
    });
  } finally {
    writeAll(STDERR, CLEAR_LINE);
  }
}
