import { join } from 'node:path';
import type { NewDecision } from '../src/decisions/draft.ts';
import { writeEntries } from '../src/decisions/write.ts';
import { decisionsAfter, readCases } from './labelled.ts';

interface Case {
  title: string;
  why: string;
  reopens: string | null;
}

/** The earlier decisions of an invented project, and its labelled new ones. */
export function readProject(folder: string) {
  const earlier = readCases<NewDecision>(join(folder, 'decisions.jsonl'));
  const decisions = decisionsAfter((workspace) =>
    writeEntries(workspace, (draft) => earlier.map((each) => draft.record(each))),
  );
  return { decisions, cases: readCases<Case>(join(folder, 'reopen.jsonl')) };
}
