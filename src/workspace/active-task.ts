import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../failure.ts';
import { readIfPresent } from './files.ts';
import { writeLocalFile } from './local.ts';
import type { Workspace } from './workspace.ts';

const TASK_FILE = 'task.json';

/** What `Task` and `Head` hold when there is none. It never names a task. */
export const NONE = 'none';

export interface Task {
  id: string;
  text: string;
  profile: string;
  started: string;
  /** Ids of the decisions that the task was started under. */
  decisions: string[];
}

/** The task that new entries name: a script's own, else the active one. */
export function currentTaskId(workspace: Workspace): string | undefined {
  const id = workspace.env.DECISION_TASK?.trim() || readActiveTask(workspace)?.id;
  return id === NONE ? undefined : id;
}

export function readActiveTask({ localFolder }: Workspace): Task | undefined {
  const path = join(localFolder, TASK_FILE);
  const text = readIfPresent(path)?.toString();
  if (text === undefined) return undefined;
  const task = parseTask(text);
  if (task) return task;
  throw new Failure('io', `the active task cannot be read: ${path} is damaged`, [
    'delete that file, then: decision start TEXT',
  ]);
}

export function saveActiveTask(workspace: Workspace, task: Task): void {
  writeLocalFile(workspace, TASK_FILE, `${JSON.stringify(task, null, 2)}\n`);
}

export function clearActiveTask({ localFolder }: Workspace): void {
  rmSync(join(localFolder, TASK_FILE), { force: true });
}

function parseTask(json: string): Task | undefined {
  try {
    const { id, text, profile, started, decisions } = JSON.parse(json);
    const whole = Array.isArray(decisions) && [id, text, profile, started, ...decisions].every(isFilled);
    return whole ? { id, text, profile, started, decisions } : undefined;
  } catch {
    return undefined;
  }
}

function isFilled(value: unknown): boolean {
  return typeof value === 'string' && value !== '';
}
