export const KINDS = ['architectural', 'agreement'] as const;

export const LIMITS = {
  titleCharacters: 200,
  claimCharacters: 2000,
  quoteCharacters: 8000,
  commits: 20,
  perMinute: 30,
  open: 1000,
} as const;

/** The parameters of `propose` and of `propose_decision`, under the latter's names. */
export interface Proposal {
  title: string;
  decision: string;
  source_quote: string;
  evidence_commits: string[];
  rationale?: string;
  context?: string;
  /** Each `OPTION` or `OPTION: REASON`. */
  alternatives?: string[];
  consequences?: string;
  /** Relative to the root. */
  affected_files?: string[];
  kind?: (typeof KINDS)[number];
}
