import type { CommandSpec } from '../command.ts';

export const RECALL: CommandSpec[] = [];
