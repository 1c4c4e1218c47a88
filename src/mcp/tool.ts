import type { ToolAnnotations } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { Workspace } from '../workspace/workspace.ts';

export interface Tool {
  name: string;
  description: string;
  annotations: ToolAnnotations;
  input: z.ZodObject;
  output: z.ZodObject;
  run(workspace: Workspace, input: never): object | Promise<object>;
}

interface ToolSpec<Input extends z.ZodRawShape, Output extends z.ZodRawShape>
  extends Omit<Tool, 'input' | 'output' | 'run'> {
  input: Input;
  output: Output;
  run(workspace: Workspace, input: z.output<z.ZodObject<Input>>): Eventually<z.input<z.ZodObject<Output>>>;
}

type Eventually<Value> = Value | Promise<Value>;

/** Adds what every tool has: `worktree` going in, `success` and `file_path` coming out. */
export function defineTool<Input extends z.ZodRawShape, Output extends z.ZodRawShape>(
  spec: ToolSpec<Input, Output>,
): Tool {
  const worktree = z
    .string()
    .optional()
    .describe('The git worktree that you work in, if not the one the server started in');
  return {
    ...spec,
    // Strict, so that a misspelt parameter is refused and not silently dropped.
    input: z.strictObject({ ...spec.input, worktree }),
    output: z.object({ success: z.literal(true), file_path: z.string(), ...spec.output }),
  };
}

// Left out, a hint counts as destructive and open-world.
export const READS: ToolAnnotations = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};

/** A writing tool only appends, and a repeated call writes nothing. */
export const APPENDS: ToolAnnotations = { ...READS, readOnlyHint: false };
