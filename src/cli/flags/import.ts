import type { CommandSpec } from '../command.ts';

export const IMPORT: CommandSpec[] = [];
