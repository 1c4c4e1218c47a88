import { readLeadingDate } from '../../log/date.ts';
import { GLANCE } from '../markdown/inline.ts';

const POSSIBLE_START = /(?<![\p{L}\d]|\d[./-])(?:\d|[a-z]{3,9}\.? \d)/giu;
/** Spellings that no log heading has: 20210304, as in the file names of log4brains, and 2021-Mar-04. */
const RESPELLINGS: [RegExp, string][] = [
  [/^((?:19|20)\d\d)(\d\d)(\d\d)(?:\d{4}|\d{6})?(?!\d)/, '$1-$2-$3'],
  [/^(\d{4})[ -]([a-z]{3,9})[ -](\d\d?)(?!\d)/i, '$3 $2 $1'],
];
const TIME =
  /^(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?: ?(?:Z|UTC)|[+-]\d\d:?\d\d)?|T\d\d-?\d\d(?:-?\d\d)?Z?|-\d{6}(?!\d))?/;

/** Finds a date among other words: `date` is spelt so that `readLeadingDate` reads it, and the span includes any time. */
export function findDate(text: string): { date: string; start: number; end: number } | undefined {
  const glance = text.slice(0, GLANCE);
  POSSIBLE_START.lastIndex = 0;
  for (let match = POSSIBLE_START.exec(glance); match; match = POSSIBLE_START.exec(glance)) {
    const rest = glance.slice(match.index, match.index + 60);
    const [pattern, order = ''] = RESPELLINGS.find(([spelling]) => spelling.test(rest)) ?? [];
    const spelt = pattern?.exec(rest)?.[0];
    const found = readLeadingDate(pattern && spelt ? spelt.replace(pattern, order) : rest);
    POSSIBLE_START.lastIndex = match.index + 1;
    if (!found?.date && !found?.readings) continue;
    const { length } = spelt ?? found.text;
    const end = match.index + length + (TIME.exec(rest.slice(length))?.[0].length ?? 0);
    return { date: found.text, start: match.index, end };
  }
  return undefined;
}

export function isOnlyDate(text: string): boolean {
  const found = findDate(text);
  return found?.start === 0 && found.end >= text.length - 1;
}
