import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';

/** Runs `work` with single keys from the terminal. `nextKey` gives `undefined` at Ctrl-C, Ctrl-D or a hang-up. */
export async function withKeys<Result>(
  work: (nextKey: () => Promise<string | undefined>) => Promise<Result>,
): Promise<Result> {
  const { stdin } = process;
  // Decoded, since the bytes of an arrow key end in a letter.
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  const presses = on(stdin, 'keypress', { close: ['end'] });
  try {
    return await work(async () => {
      const { done, value } = await presses.next();
      const { name = '', ctrl, meta }: Key = done ? {} : value[1];
      if (done || (ctrl && (name === 'c' || name === 'd'))) return undefined;
      return ctrl || meta ? '' : name;
    });
  } finally {
    await presses.return?.();
    stdin.setRawMode(false).pause();
  }
}
