import { createRepository } from '../support/repository.ts';

export const CANDIDATES = 'state/candidates.md';
export const QUOTE = 'We use BullMQ for jobs because it retries for us.';
const DECISION = 'Use BullMQ for jobs';

export function proposing(title, commit, { decision = DECISION, quote = QUOTE } = {}) {
  return ['propose', title, '--decision', decision, '--quote', quote, '--commit', commit];
}

/** A repository whose last commit has the quote in its message. */
export function withEvidence() {
  const repository = createRepository();
  const commit = repository.commit(`Add a queue\n\n${QUOTE.replace(' because', '\nbecause')}`);
  const proposal = { title: 'Jobs', decision: DECISION, source_quote: QUOTE, evidence_commits: [commit] };
  return { repository, commit, proposal, args: (title, other) => proposing(title, commit.slice(0, 7), other) };
}
