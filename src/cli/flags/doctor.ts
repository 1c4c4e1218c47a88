import type { CommandSpec } from '../command.ts';
import { STRICT } from './values.ts';

export const DOCTOR: CommandSpec = {
  name: 'doctor',
  summary: 'check, and is the set-up real?',
  examples: ['decision doctor', 'decision doctor --fix'],
  declare: (command) => command.option('--fix', 'put back lost entries, and repair the wiring').option(...STRICT),
  load: () => import('../commands/doctor.ts'),
};
