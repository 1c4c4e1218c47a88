import { type Block, flatten } from '../markdown/blocks.ts';
import { plainText } from '../markdown/inline.ts';
import { isOnlyDate } from './dates.ts';
import type { Fields } from './fields.ts';

/** A status or a link to a successor is a few words; a longer line in that section explains something. */
const STATUS_WORDS = 12;

/** The record's context, and as notes all the prose that no other field takes. */
export function readBackground(fields: Fields, asides: Block[]): { context: string | null; notes: string[] } {
  const { intro = [], summary = [], drivers = [], status = [], other = [], links = [], history = [] } = fields;
  const context = flatten([...(fields.context ?? intro), ...drivers]);
  const parts = [
    fields.context ? intro.filter(({ text }) => !isOnlyDate(text)) : [],
    context ? summary : [],
    status.slice(1).filter(({ text }) => plainText(text).split(' ').length > STATUS_WORDS),
    asides,
    ...sectionsOf(other),
    links,
    history,
  ];
  const hasProse = (blocks: Block[]) => blocks.some(({ kind, text }) => kind !== 'heading' && /\p{L}/u.test(text));
  return { context: context || flatten(summary) || null, notes: parts.filter(hasProse).map(flatten) };
}

function sectionsOf(blocks: Block[]): Block[][] {
  const sections: Block[][] = [[]];
  let depth = Number.POSITIVE_INFINITY;
  for (const block of blocks) {
    if (block.kind === 'heading' && block.depth <= depth) {
      depth = block.depth;
      sections.push([]);
    }
    sections.at(-1)?.push(block);
  }
  return sections;
}
