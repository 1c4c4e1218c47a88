import type { Block } from '../markdown/blocks.ts';
import { isArgument } from './arguments.ts';
import type { Fields } from './fields.ts';
import { closest, type Option, toOption } from './option.ts';

/** Matching compares each option with the others, so only this many take part. */
const MOST_MATCHED = 50;

/** Every option that a record lists, each with its part of "Pros and Cons of the Options". */
export function readOptions(fields: Fields): Option[] {
  const options: Option[] = [];
  for (const list of ['options', 'alternatives', 'comparison', 'rejected'] as const) {
    const earlier = options.slice(0, MOST_MATCHED);
    const found = optionsIn(fields[list] ?? [], list === 'comparison' ? 'options' : list);
    const sameOrder = list === 'comparison' && found.length === earlier.length;
    for (const option of found) {
      const twin = closest(option.name, earlier) ?? earlier.find(({ key }) => sameOrder && key === option.key);
      if (twin) {
        for (const note of option.notes) twin.notes.push(note);
        twin.marked ||= option.marked;
      } else if (list !== 'comparison' || earlier.length === 0) options.push(option);
    }
  }
  return options;
}

function optionsIn(blocks: Block[], list: Option['list']): Option[] {
  const starts = optionStarts(blocks);
  const groups: [Block, ...Block[]][] = [];
  for (const block of blocks) {
    if (starts.has(block)) groups.push([block]);
    else groups.at(-1)?.push(block);
  }
  return groups
    .map((group, index) => toOption(group, index, list))
    .filter(
      ({ name }) => /[\p{L}\p{N}]/u.test(name) && !/^(?:none|n\/a|no (?:other|alternatives?))\b(?! of)/i.test(name),
    );
}

/** Options stand as headings, else as bold paragraphs, list items or table rows, else as plain paragraphs. */
const SHAPES: ((block: Block) => boolean | undefined)[] = [
  ({ kind }) => kind === 'heading',
  ({ kind, depth, text }) => kind === 'text' && depth === 0 && /^(?:\*\*|(?:option|alternative) \w\b)/i.test(text),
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
