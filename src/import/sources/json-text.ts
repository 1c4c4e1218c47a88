import type { z } from 'zod';
import { errorMessage, Failure } from '../../failure.ts';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new Failure('io', `it is not valid JSON: ${errorMessage(error)}`);
  }
}

export function describeIssue({ issues: [issue] }: z.ZodError, within: (string | number)[] = []): string {
  return `${[...within, ...(issue?.path ?? [])].join('.') || 'record'}: ${issue?.message}`;
}
