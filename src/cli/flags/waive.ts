import type { CommandSpec } from '../command.ts';

export const WAIVE: CommandSpec[] = [];
