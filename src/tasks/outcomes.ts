export const OUTCOMES = ['completed', 'partial', 'blocked', 'no_match', 'failed'] as const;

export type TaskOutcome = (typeof OUTCOMES)[number];
