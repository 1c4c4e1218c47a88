import { describeAlternatives } from '../../decisions/alternative.ts';
import { TITLE_CHARACTERS, VALUE_BYTES } from '../../log/limits.ts';
import type { Incoming, SourceFile } from '../incoming.ts';
import { excerpt } from '../markdown/inline.ts';
import type { ForeignRecord } from '../records/record.ts';

/** A UTF-16 unit takes at most three bytes. */
const VALUE_CHARACTERS = Math.floor(VALUE_BYTES / 3);
const BRIEF_REASON = 200;

/** A parsed record under the log's own names, cut to the log's limits. The source file keeps the whole. */
export function toIncoming(file: SourceFile, record: ForeignRecord, line: number | null): Incoming {
  const { number, date, status, supersedes, supersededBy, doubts, why } = record;
  const fit = (text: string | null) => excerpt(text ?? '', VALUE_CHARACTERS);
  const reasons = (limit: number) =>
    record.rejected.map(({ option, reason }) => ({ option, reason_rejected: excerpt(reason ?? '', limit) }));
  // In `Rejected`, a semicolon parts one option from the next.
  const brief = reasons(BRIEF_REASON).map((alternative) => describeAlternatives([alternative]).replaceAll('; ', ', '));
  const facts = {
    why: fit(why),
    rejected: fit(brief.join('; ')),
    alternatives_considered: reasons(VALUE_CHARACTERS - 1000),
    context: record.context === why ? '' : fit(record.context),
    decision: record.decision === why || record.decision === record.title ? '' : fit(record.decision),
    consequences: fit(record.consequences),
    tags: record.tags,
    stakeholders: record.deciders,
    source_status: record.statusWord ?? '',
  };
  const further = { Chosen: record.chosen, Considered: record.considered, Note: record.notes };
  const details = Object.entries(further).flatMap(([key, texts]) =>
    texts.filter((text) => text !== why).map((text) => ({ key, value: fit(text) })),
  );
  return {
    file,
    line,
    number,
    title: excerpt(record.title, TITLE_CHARACTERS),
    date,
    status,
    facts,
    details,
    supersedes,
    supersededBy,
    doubts,
  };
}
