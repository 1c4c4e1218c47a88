import type { CommandSpec } from '../command.ts';

export const MERGE: CommandSpec[] = [];
