import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { HookEvent } from '../../hooks/events.ts';
import { parsePayload } from '../../hooks/payload.ts';
import type { Invocation } from '../command.ts';
import { isTerminal } from '../terminal.ts';

const STDIN = 0;

const HANDLERS = {
  'session-start': () => import('../../hooks/session-start.ts'),
  'pre-edit': () => import('../../hooks/pre-edit.ts'),
  stop: () => import('../../hooks/stop.ts'),
};

export async function run({ args: [event], place, terminal }: Invocation): Promise<void> {
  const payload = parsePayload(isTerminal(STDIN) ? '' : readFileSync(STDIN, 'utf8'));
  const { answer } = await HANDLERS[event as HookEvent]();
  const reply = answer({ ...place, cwd: resolve(place.cwd, payload.cwd ?? '') }, payload);
  if (reply) terminal.printJson(reply);
}
