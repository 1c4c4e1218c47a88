import type { Block } from '../markdown/blocks.ts';
import { excerpt, plainText, splitOnce, wordsOf } from '../markdown/inline.ts';

export interface Option {
  name: string;
  /** The "2" of "Option 2", else its place in the list. */
  key: string;
  /** What the record says of it. */
  notes: Block[];
  /** As they stand in the record, the name included. */
  blocks: Block[];
  /** `options` include the winner, `alternatives` sometimes do, and `rejected` never. */
  list: 'options' | 'alternatives' | 'rejected';
  /** Whether it is itself labelled as the winner. */
  marked: boolean;
}

const KEY =
  /^(?:\[?(?:option|alternative|alt|approach|solution) #?(\d{1,2}|[a-z])\b\]? ?[:.)—–-]? ?|\(?(\d{1,2}|[a-z])[.):] )/i;
const WON = '(?:chosen|selected|accepted|adopted|preferred|recommended|winner|proposed|this (?:adr|decision))';
const WIN_MARK = new RegExp(
  ` ?(?:[[(](?:the )?${WON}\\b[^()[\\]]{0,40}[\\])]|[—–←-] ${WON}\\W*$|^${WON}:|[✅✔✓⭐]\\uFE0F?)`,
  'iu',
);
const LOSS_MARK = / ?(?:[[(](?:rejected|not chosen)[\])]|[—–-] rejected$|[❌✗])/iu;
const VERDICT =
  /^\W*(?:(?:verdict|decision|status|outcome)\W+)?(?:(chosen|selected|accepted|adopted|taken)|rejected|discarded|not chosen)(?:\W*$|\W*[.:,—]|\W+because)/i;
const NAME_END = /: | [—–-]{1,2} |(?<=[a-z)]{2})\. (?=[A-Z])|,? (?=(?:rejected )?because )|, (?=which |but )/;
const BOLD_NAME = /^(\*\*[^*]{1,300}(?:[:.]\*\*|\*\*(?: \([^()]*\))?(?= ?[:.—–-])))[ :.—–-]*/;

/** Reads "Option 2: Redis (chosen) — fast", given with the blocks under it. */
export function toOption([first, ...notes]: [Block, ...Block[]], index: number, list: Option['list']): Option {
  const source = first.text;
  const [, number, letter] = KEY.exec(plainText(source)) ?? [];
  const [head, remark] = splitName(source, first.kind === 'heading');
  const all = remark ? [{ ...first, kind: 'text' as const, text: remark }, ...notes] : notes;
  const verdict = all.map(({ text }) => VERDICT.exec(text.slice(0, 100))).find(Boolean);
  const won = verdict?.[1] !== undefined;
  return {
    name: excerpt(head.replace(WIN_MARK, '').replace(LOSS_MARK, '').trim().replace(/[:.]$/, ''), 300),
    key: (number ?? letter ?? String(index + 1)).toLowerCase(),
    notes: [...all],
    blocks: [first, ...notes],
    list: LOSS_MARK.test(head) || (verdict && !won) ? 'rejected' : list,
    marked: WIN_MARK.test(head) || /\((?:chosen|selected)\)/i.test(source) || won,
  };
}

function splitName(source: string, isHeading: boolean): [name: string, remark: string | undefined] {
  const withoutKey = (text: string) => plainText(text).replace(KEY, '');
  const [label, bold = ''] = BOLD_NAME.exec(source) ?? [];
  if (label && withoutKey(bold)) return [withoutKey(bold), source.slice(label.length)];
  const text = withoutKey(source) || plainText(source);
  return isHeading ? [text, undefined] : splitOnce(text, NAME_END);
}

/** The one option whose words overlap most with `name`, if they share over half or one holds the other. */
export function closest(name: string, options: readonly Option[]): Option | undefined {
  const words = new Set(
    wordsOf(
      plainText(name)
        .replace(/^["“']/, '')
        .replace(KEY, ''),
    ),
  );
  const [best, second] = options
    .map((option) => {
      const own = new Set(wordsOf(option.name));
      const shared = [...own].filter((word) => words.has(word)).length;
      const contained = shared > 0 && shared === Math.min(own.size, words.size);
      return { option, score: shared / (own.size + words.size - shared) + (contained ? 0.5 : 0) };
    })
    .sort((a, b) => b.score - a.score);
  return best && best.score > 0.5 && best.score !== second?.score ? best.option : undefined;
}
