import { z } from 'zod';
import { IMPACTS, TYPES } from '../decisions/facts.ts';

export const texts = z.array(z.string());
export const textOrNull = z.string().nullable();
export const filled = z.string().regex(/\S/, 'must not be blank');

export const decisionId = filled.describe('An id such as dec-a1b2c3d4, or text from the title');
export const reason = z.string().optional().describe('Why the change is made');
export const alternative = z.strictObject({ option: filled, reason_rejected: z.string().default('') });

/** The optional fields that `decision_create` sets and `decision_update` replaces. */
export const OPTIONAL_FIELDS = {
  type: z.enum(TYPES).optional(),
  consequences: z.string().optional().describe('Trade-offs, risks and constraints that follow'),
  alternatives_considered: z.array(alternative).optional().describe('The options that lost, and why'),
  stakeholders: texts.optional(),
  related_task_ids: texts.optional(),
  related_decision_ids: texts.optional().describe('Each must exist'),
  tags: texts.optional(),
  impact: z.enum(IMPACTS).optional(),
  files: texts.optional().describe('Files, folders or globs that it governs, relative to the repository root'),
  evidence: z.union([z.string(), texts]).optional().describe('A file, a test or a measurement'),
  forbid: texts.optional().describe('Literal text that new lines in those files may not hold'),
};

/** What the tools that change a decision answer. */
export const CHANGED = { decision_id: z.string(), status: z.string(), message: z.string() };

/** The earlier decisions that a new one goes against or repeats. */
export const REOPENS = {
  reopens: texts,
  warnings: z.array(
    z.object({ id: z.string(), title: z.string(), why: textOrNull, rejected: textOrNull, message: z.string() }),
  ),
};
