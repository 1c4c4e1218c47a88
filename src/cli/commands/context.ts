import { brief } from '../../recall/briefing.ts';
import { briefingJson } from '../../recall/json.ts';
import type { Invocation } from '../command.ts';

export function run({ flags, terminal, workspace }: Invocation<{ budget?: number }>): void {
  const briefing = brief(workspace, flags.budget);
  if (flags.json) terminal.printJson(briefingJson(briefing));
  else terminal.printRaw(briefing.text);
}
