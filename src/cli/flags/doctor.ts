import type { CommandSpec } from '../command.ts';
import { STRICT } from './values.ts';

export const DOCTOR: CommandSpec = {
  name: 'doctor',
  summary: 'check, and is the set-up real?',
  examples: ['decision doctor'],
  declare: (command) => command.option(...STRICT),
  load: () => import('../commands/doctor.ts'),
};
