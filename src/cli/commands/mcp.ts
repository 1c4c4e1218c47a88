import { serve } from '../../mcp/server.ts';
import type { Invocation } from '../command.ts';

export function run({ flags, place }: Invocation<{ write?: boolean }>): void {
  serve(place, flags.write === true);
}
