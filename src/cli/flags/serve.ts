import type { CommandSpec } from '../command.ts';

export const SERVE: CommandSpec[] = [];
