import type { CommandSpec } from '../command.ts';

export const HOOK: CommandSpec[] = [];
