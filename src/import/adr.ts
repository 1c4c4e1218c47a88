import { numberInName, stemOf } from './file-names.ts';
import type { Block } from './markdown/blocks.ts';
import { findDate } from './records/dates.ts';
import { type Fields, readFields } from './records/fields.ts';
import { type Heading, readHeading } from './records/heading.ts';
import { fieldNamed, readLabel } from './records/labels.ts';
import { type Page, readPage } from './records/page.ts';
import { type ForeignRecord, firstDate, toRecord } from './records/record.ts';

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
  const heading = headingOf(titleBlock, fields, stem);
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

/** A first heading such as "Context" or "State" is a part of the record, unless it stands above all the others. */
function findTitle(blocks: Block[]): Block | undefined {
  const [first, ...others] = blocks.filter(({ kind }) => kind === 'heading');
  const field = fieldNamed(first?.text ?? '');
  const outranks = first?.depth === 1 && others.length > 0 && others.every(({ depth }) => depth > 1);
  return !field || (outranks && field !== 'title') || /^\W*(?:adr|decision)\W*\d/i.test(first?.text ?? '')
    ? first
    : undefined;
}

/** The first heading names the record, unless it says only "ADR 7" or "Architecture Decision Record". */
function headingOf(block: Block | undefined, fields: Fields, stem: string): Heading {
  const [own, labelled] = [block?.text, fields.title?.[0]?.text];
  const subtitle = fields.other?.find(({ kind, line }) => kind === 'heading' && line <= (block?.line ?? 0) + 2)?.text;
  const isSection = block !== undefined && (block.depth > 1 || readLabel(block.text)?.field === 'status');
  const texts = [...(isSection ? [labelled, own] : [own, labelled]), subtitle];
  const headings = texts.flatMap((text) => (text ? readHeading(text) : []));
  const fromName = readHeading(stem.replace(/(?<=\D)[-_]|[-_](?=\D)/g, ' ').replace(/^\d+ /, ''));
  const named = headings.find(
    ({ title }) => !/^(?:adr|(?:architectur(?:e|al) )?decision(?: record)?(?: \(adr\))?)?$/i.test(title),
  );
  return { ...(headings[0] ?? fromName), title: named?.title ?? (fromName.title || stem) };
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
