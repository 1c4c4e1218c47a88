import type { CommandSpec } from '../command.ts';

export const CANDIDATES: CommandSpec[] = [];
