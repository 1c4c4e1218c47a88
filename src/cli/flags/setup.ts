import type { CommandSpec } from '../command.ts';

export const SETUP: CommandSpec[] = [];
