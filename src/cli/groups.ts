import type { CommandSpec } from './command.ts';
import { CANDIDATES } from './flags/candidates.ts';
import { CHANGE } from './flags/change.ts';
import { CHECK } from './flags/check.ts';
import { DOCTOR } from './flags/doctor.ts';
import { EXPORT } from './flags/export.ts';
import { HOOK } from './flags/hook.ts';
import { IMPORT } from './flags/import.ts';
import { MERGE } from './flags/merge.ts';
import { READ } from './flags/read.ts';
import { RECALL } from './flags/recall.ts';
import { RECORD } from './flags/record.ts';
import { SERVE } from './flags/serve.ts';
import { SETUP } from './flags/setup.ts';
import { TASKS } from './flags/tasks.ts';
import { WAIVE } from './flags/waive.ts';
import { WATCH } from './flags/watch.ts';

/** Every command, by the job that it does. */
export const GROUPS: Record<string, CommandSpec[]> = {
  Record: RECORD,
  Read: READ,
  Change: [...CHANGE, ...WAIVE],
  Recall: RECALL,
  Tasks: TASKS,
  Lint: [CHECK, DOCTOR, WATCH],
  Candidates: CANDIDATES,
  Exchange: [...IMPORT, ...EXPORT],
  'Set up': [...SETUP, ...SERVE, ...HOOK, ...MERGE],
};
