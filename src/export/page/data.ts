import type { Status } from '../../decisions/status.ts';

// What the exporter writes into the page, and the page's script reads.

export interface Site {
  name: string;
  log: string;
  candidates: string;
  url?: string;
  commitUrl?: string;
}

export interface PageRecord {
  /** Unique within the page. */
  id: string;
  title: string;
  status: Status;
  date?: string;
  line: number;
  task?: string;
  head?: string;
  why?: string;
  rejected?: string;
  alternatives?: { option: string; reason_rejected: string }[];
  evidence?: string;
  files?: string[];
  tags?: string[];
  details?: { key: string; value: string }[];
  notes?: string;
  replaces?: string[];
  wouldReplace?: string;
  events: PageEvent[];
}

export interface PageEvent {
  action: string;
  when?: string;
  author?: string;
  reason?: string;
  successor?: string;
  edits?: { key: string; before: string; after: string }[];
  skipped?: string;
}
