import { readLeadingDate } from '../../log/date.ts';
import { GLANCE } from '../markdown/inline.ts';
import { monthNumber } from './months.ts';

const POSSIBLE_START = /(?<![\p{L}\d]|\d[./-])(?:\d|[a-z]{3,9}\.? \d)/giu;
/** Spellings that no log heading has: 20210304, as in the file names of log4brains, 2021년 3월 4일 and 2021-Mar-04. */
const RESPELLINGS: [RegExp, string][] = [
  [/^((?:19|20)\d\d)(\d\d)(\d\d)(?:\d{4}|\d{6})?(?!\d)/, '$1-$2-$3'],
  [/^(\d{4}) ?[年년.] ?(\d\d?) ?[月월.] ?(\d\d?)(?!\d)(?: ?[日일])?/, '$1-$2-$3'],
  [/^(\d{4})[ -]([a-z]{3,9})[ -](\d\d?)(?!\d)/i, '$3 $2 $1'],
];
/** "4 de marzo de 2021", "4. März 2021", "1er mars 2021". */
const IN_WORDS = /^(\d\d?)(?:\.|er|º)? (?:de )?(\p{L}{3,12}) (?:del? )?(\d{4})(?!\d)/u;
const TIME =
  /^(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?: ?(?:Z|UTC|GMT|[ECMP][SD]?T|[BIJK]ST|[CE]ES?T|AE[SD]T)\b| ?[+-]\d\d:?\d\d)?|T\d\d-?\d\d(?:-?\d\d)?Z?|-\d{6}(?!\d))?/;

/** Finds a date among other words: `date` is spelt so that `readLeadingDate` reads it, and the span includes any time. */
export function findDate(text: string): { date: string; start: number; end: number } | undefined {
  const glance = text.slice(0, GLANCE);
  POSSIBLE_START.lastIndex = 0;
  for (let match = POSSIBLE_START.exec(glance); match; match = POSSIBLE_START.exec(glance)) {
    const rest = glance.slice(match.index, match.index + 60);
    const { spelt, respelt = rest } = respell(rest) ?? {};
    const found = readLeadingDate(respelt);
    POSSIBLE_START.lastIndex = match.index + 1;
    if (!found?.date && !found?.readings) continue;
    const { length } = spelt ?? found.text;
    const end = match.index + length + (TIME.exec(rest.slice(length))?.[0].length ?? 0);
    return { date: found.text, start: match.index, end };
  }
  return undefined;
}

function respell(text: string): { spelt: string; respelt: string } | undefined {
  for (const [pattern, order] of RESPELLINGS) {
    const [spelt] = pattern.exec(text) ?? [];
    if (spelt) return { spelt, respelt: spelt.replace(pattern, order) };
  }
  const [spelt, day, name = '', year] = (!readLeadingDate(text) && IN_WORDS.exec(text)) || [];
  const month = spelt && monthNumber(name);
  return month ? { spelt, respelt: `${year}-${month}-${day}` } : undefined;
}

export function isOnlyDate(text: string): boolean {
  const found = findDate(text);
  return found?.start === 0 && found.end >= text.length - 1;
}
