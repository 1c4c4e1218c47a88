export const STATUSES = ['proposed', 'accepted', 'deprecated', 'superseded'] as const;

export type StoredStatus = (typeof STATUSES)[number];

/** `candidate` is the status of all that stands in the candidates file; `unknown` is a word from a later release. */
export type Status = StoredStatus | 'candidate' | 'unknown';

/** The status that a `Status` detail names. An entry without one is accepted. */
export function parseStatus(word: string | undefined): Status {
  if (word === undefined) return 'accepted';
  return STATUSES.find((status) => status === word.toLowerCase()) ?? 'unknown';
}
