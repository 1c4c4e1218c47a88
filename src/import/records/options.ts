import type { Block } from '../markdown/blocks.ts';
import { GLANCE } from '../markdown/inline.ts';
import { isArgument } from './arguments.ts';
import type { Fields } from './fields.ts';
import { closest, type Option, toOption } from './option.ts';

/** Matching compares each option with the others, so only this many take part. */
const MOST_MATCHED = 50;
const NO_OPTION = /^(?:none|n\/a|no (?:other|alternatives?))\b(?! of)/i;

/** Every option that a record lists, each with its part of "Pros and Cons of the Options", and the text between them. */
export function readOptions(fields: Fields): { options: Option[]; asides: Block[] } {
  const options: Option[] = [];
  const asides: Block[] = [];
  for (const list of ['options', 'alternatives', 'comparison', 'rejected'] as const) {
    const earlier = options.slice(0, MOST_MATCHED);
    const found = optionsIn(asList(fields[list] ?? []), list === 'comparison' ? 'options' : list, asides);
    const sameOrder = list === 'comparison' && found.length === earlier.length;
    for (const option of found) {
      const twin = closest(option.name, earlier) ?? earlier.find(({ key }) => sameOrder && key === option.key);
      if (twin) {
        for (const note of option.notes) twin.notes.push(note);
        twin.marked ||= option.marked;
      } else if (list !== 'comparison' || earlier.length === 0) options.push(option);
      else for (const block of option.blocks) asides.push(block);
    }
  }
  return { options, asides };
}

/** A lone line may list several: "Alternatives: MySQL (no JSON index); SQLite". */
function asList(blocks: Block[]): Block[] {
  const [only] = blocks;
  if (blocks.length !== 1 || only?.kind !== 'text' || only.startsItem) return blocks;
  const items = only.text.slice(0, GLANCE).split(/; (?![^()]*\))|(?<=\)), /);
  // After a colon or a dash, the semicolons part the reasons against one option.
  const isOne = /: | [—–] | because /.test(items[0] ?? '') && !/: | [—–] | because /.test(items[1] ?? '');
  return isOne || only.text.length > GLANCE ? blocks : items.map((text) => ({ ...only, text }));
}

function optionsIn(blocks: Block[], list: Option['list'], asides: Block[]): Option[] {
  const starts = optionStarts(blocks);
  let columns: string[] = [];
  const groups: [Block, ...Block[]][] = [];
  for (const block of blocks) {
    if (block.kind === 'header-row') columns = block.cells ?? [];
    else if (starts.has(block)) groups.push(block.cells ? rowAsBlocks(block, columns) : [block]);
    else (groups.at(-1) ?? asides).push(block);
  }
  return groups.flatMap((group, index) => {
    const option = toOption(group, index, list);
    if (/[\p{L}\p{N}]/u.test(option.name) && !NO_OPTION.test(option.name)) return option;
    if (option.notes.length > 0) for (const block of group) asides.push(block);
    return [];
  });
}

/** A row names its option first, after any number; a column called "Cons" labels what is in it. */
function rowAsBlocks(row: Block, columns: string[]): [Block, ...Block[]] {
  const [name = '', ...notes] = (row.cells ?? []).flatMap((cell, index) => {
    const column = columns[index] ?? '';
    return /^\w?\d?$/.test(cell) ? [] : isArgument(column) ? `${column}: ${cell}` : cell;
  });
  return [{ ...row, kind: 'heading', text: name }, ...notes.map((text) => ({ ...row, text }))];
}

/** Options stand as headings, else as bold paragraphs, list items or table rows, else as plain paragraphs. */
const SHAPES: ((block: Block, index: number, all: Block[]) => boolean | undefined)[] = [
  ({ kind }) => kind === 'heading',
  // After a list, a bold paragraph is the next field of the record.
  ({ kind, depth, text }, _, [first]) =>
    kind === 'text' && depth === 0 && !first?.startsItem && /^(?:\*\*|(?:option|alternative) \w\b)/i.test(text),
  ({ startsItem }) => startsItem,
  ({ kind }) => kind === 'row',
  ({ kind, text }) => kind === 'text' && !text.endsWith(':'),
];

function optionStarts(blocks: Block[]): Set<Block> {
  const named = blocks.filter(({ text }, index) => index === 0 || !isArgument(text));
  const found = SHAPES.map((shape) => named.filter(shape)).find((matches) => matches.length > 0) ?? [];
  const depth = found.reduce((least, block) => Math.min(least, block.depth), Number.POSITIVE_INFINITY);
  return new Set(found.filter((block) => block.depth === depth));
}
