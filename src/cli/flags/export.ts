import type { CommandSpec } from '../command.ts';

export const EXPORT: CommandSpec[] = [];
