import { type Block, flatten } from '../markdown/blocks.ts';
import type { Option } from './option.ts';

type Side = 'for' | 'against';

const FOR = 'good|pros?|advantages?|benefits?|strengths';
const AGAINST =
  'bad|cons?|disadvantages?|drawbacks?|weaknesses|(?:why )?rejected|why not(?: chosen)?|(?:rejection )?reason(?: for rejection| rejected)?';
const LABEL = new RegExp(
  `^[^\\p{L}]{0,6}(?:(${FOR})|(${AGAINST})|neutral)[*_]{0,2}(?:,? because:?|[:,.]|$)[*_]{0,2} ?`,
  'iu',
);

export function isArgument(text: string): boolean {
  return LABEL.test(text);
}

/** The arguments for or against an option; all that is said of it, where they are not marked so. */
export function argumentsOf({ notes }: Option, side: Side): string {
  const sided: Record<Side, Block[]> = { for: [], against: [] };
  let listed: Side | undefined;
  for (const note of notes) {
    const [label, pro, con] = LABEL.exec(note.text) ?? [];
    const text = note.text.slice(label?.length);
    const own = label === undefined ? listed : pro ? 'for' : con ? 'against' : undefined;
    if (text === '') listed = own;
    else if (own) sided[own].push({ ...note, text });
  }
  const unmarked = sided.for.length + sided.against.length === 0;
  return flatten(unmarked ? notes.filter(({ text }) => !/^<?https?:\S+$|^!\[/.test(text)) : sided[side]);
}
