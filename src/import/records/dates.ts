import { GLANCE } from '../markdown/inline.ts';

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?';
const DAY = '\\d{1,2}(?:st|nd|rd|th)?';
const TIME =
  '(?:[T ]\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?(?: ?(?:Z|UTC)|[+-]\\d\\d:?\\d\\d)?|T\\d\\d-?\\d\\d(?:-?\\d\\d)?Z?|-\\d{6})?';
const SPELLINGS = [
  '\\d{4}[-/.–‑]\\d{1,2}[-/.–‑]\\d{1,2}',
  '\\d{4} ?[年년] ?\\d{1,2} ?[月월] ?\\d{1,2} ?[日일]',
  '\\d{1,2}[-/.]\\d{1,2}[-/.]\\d{4}',
  '\\d{1,2}/\\d{1,2}/\\d\\d',
  `${DAY}\\.?[ -](?:of )?${MONTH},?[ -]\\d{4}`,
  `${MONTH} ${DAY},? \\d{4}`,
  `\\d{4}[ -]${MONTH}[ -]${DAY}`,
  '(?:19|20)\\d\\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\\d|3[01])',
];
const DATE = new RegExp(`(?<![\\p{L}\\d])(${SPELLINGS.join('|')})${TIME}(?!\\d)`, 'iu');

/** Finds a date among other words. `date` is as it was spelt, without its time; `start` and `end` include the time. */
export function findDate(text: string): { date: string; start: number; end: number } | undefined {
  const match = DATE.exec(text.slice(0, GLANCE));
  return match?.[1] ? { date: match[1], start: match.index, end: match.index + match[0].length } : undefined;
}

export function isOnlyDate(text: string): boolean {
  const found = findDate(text);
  return found?.start === 0 && found.end >= text.length - 1;
}
