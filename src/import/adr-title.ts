import { numberInName, stemOf } from './file-names.ts';
import type { Block } from './markdown/blocks.ts';
import { wordsOf } from './markdown/inline.ts';
import type { Fields } from './records/fields.ts';
import { afterOwnNumber, type Heading, isPlaceholder, readHeading } from './records/heading.ts';
import { fieldNamed, readLabel } from './records/labels.ts';

const KIND_ONLY = /^(?:adr|(?:architectur(?:e|al) )?decision(?: record)?(?: \(adr\))?)?$/i;

/** A first heading such as "Context" or "State" is a part of the record, unless it stands above all the others. */
export function findTitle(blocks: Block[]): Block | undefined {
  const [first, ...others] = blocks.filter(({ kind }) => kind === 'heading');
  const field = fieldNamed(first?.text ?? '');
  const outranks = first?.depth === 1 && others.length > 0 && others.every(({ depth }) => depth > 1);
  return !field || (outranks && field !== 'title') || /^\W*(?:adr|decision)\W*\d/i.test(first?.text ?? '')
    ? first
    : undefined;
}

/** The first heading names the record, unless it says only "ADR 7" or "Architecture Decision Record". */
export function headingOf(block: Block | undefined, fields: Fields, path: string): Heading {
  const [stem, number] = [stemOf(path), numberInName(path)];
  const [own, labelled] = [block?.text, fields.title?.[0]?.text];
  const subtitle = fields.other?.find(({ kind, line }) => kind === 'heading' && line <= (block?.line ?? 0) + 2)?.text;
  const isSection = block !== undefined && (block.depth > 1 || readLabel(block.text)?.field === 'status');
  const texts = [...(isSection ? [labelled, own] : [own, labelled]), subtitle];
  const headings = texts.flatMap((text) => (text ? readHeading(text) : []));
  const fromName = readHeading(stem.replace(/(?<=\D)[-_]|[-_](?=\D)/g, ' ').replace(/^\d+ /, ''));
  const named = headings
    .map(({ title }) => withoutBraces(afterOwnNumber(title, number), stem))
    // Someone who numbered and named a copy of the template wrote a record, even if its heading was forgotten.
    .find((title) => !KIND_ONLY.test(title) && !(Number(number) > 0 && isPlaceholder(title)));
  return { ...(headings[0] ?? fromName), title: named ?? (fromName.title || stem) };
}

/** People fill in a template's "{title}" and leave its braces. The file's name shows that they did. */
function withoutBraces(title: string, stem: string): string {
  const [, inner = ''] = /^[{[]([^{}[\]]+)[}\]]$/.exec(title) ?? [];
  const named = wordsOf(stem).filter((word) => word.length > 3 && word !== 'title');
  return wordsOf(inner).some((word) => named.includes(word)) ? inner : title;
}
