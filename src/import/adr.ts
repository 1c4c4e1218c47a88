import { findTitle, headingOf } from './adr-title.ts';
import { numberInName, stemOf } from './file-names.ts';
import { findDate } from './records/dates.ts';
import { type Fields, readFields } from './records/fields.ts';
import { type Page, readPage } from './records/page.ts';
import { type ForeignRecord, toRecord } from './records/record.ts';
import { firstDate } from './records/record-date.ts';

export interface Adr extends ForeignRecord {
  /** Whether it has the parts of an ADR, and is not merely a page in a folder of them. */
  structured: boolean;
  /** Where the record states its decision, or else its reason or context. */
  passageLine: number;
}

const STATUS_FOLDER = /(?:^|\/)(proposed|draft|rejected|deprecated|super[sc]eded|obsolete|withdrawn)s?\/[^/]*$/i;

/** Reads a file that holds one record. `passage` is the paragraph that states the decision, exactly as in the file. */
export function parseAdr(path: string, text: string): (Adr & { passage: string }) | undefined {
  const adr = readAdr(readPage(path, text));
  return adr && { ...adr, passage: passageAt(text, adr.passageLine) };
}

export function readAdr({ path, frontMatter, blocks }: Page): Adr | undefined {
  const titleBlock = findTitle(blocks);
  const fields: Fields = { ...readFields(blocks.filter((block) => block !== titleBlock)), ...frontMatter };
  const passage = [
    fields.choice,
    fields.decision,
    fields.why,
    fields.context,
    fields.summary,
    fields.intro,
    fields.other,
  ]
    .flatMap((part) => part ?? [])
    .find(({ kind }) => kind !== 'heading');
  if (!passage && !fields.status) return undefined;

  const stem = stemOf(path);
  const heading = headingOf(titleBlock, fields, path);
  // Some teams file a record under "rejected/" and state no status in it.
  const [, folder = null] = (!fields.status && STATUS_FOLDER.exec(path)) || [];
  const record = toRecord({ ...heading, status: heading.status ?? folder }, fields, titleBlock?.line ?? 1);
  const parts = [
    fields.status,
    fields.context,
    fields.decision ?? fields.choice,
    fields.consequences,
    fields.why,
    fields.options,
  ];
  const dateInName = findDate(stem)?.date;
  return {
    ...record,
    number: (dateInName ? undefined : numberInName(path)) ?? record.number,
    date: record.date ?? dateInName ?? firstDate(fields.updated) ?? null,
    structured: parts.filter(Boolean).length >= 2 && Boolean(fields.status ?? fields.decision ?? fields.choice),
    passageLine: passage?.line ?? record.line,
  };
}

/** The paragraph at `line`, with the list that it leads into. */
function passageAt(text: string, line: number): string {
  const lines = text.split('\n').slice(line - 1, line + 60);
  const end = lines.findIndex((current, index) => {
    const leadsOn = /(?::|because)\s*$/.test((lines[index - 1] ?? '').slice(-40));
    return index > 0 && (current.startsWith('#') || (current.trim() === '' && !leadsOn));
  });
  return lines
    .slice(0, end === -1 ? undefined : end)
    .join('\n')
    .trim();
}
