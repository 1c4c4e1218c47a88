import type { Outline } from './entry.ts';
import { FIXED_KEYS, ID_PATTERN } from './keys.ts';

const NEXT = String.raw`\r?\n`;
// Days past the 28th are listed by month, so that the date needs no second look. 29 February takes the long way.
const DATE = String.raw`\d{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)`;
const FIRST_FIVE = FIXED_KEYS.slice(0, 5)
  .map((key) => `${NEXT}${key}: .*`)
  .join('');
const DETAILS = `(?:\\r?\\n  (?!(?:${FIXED_KEYS.join('|')}):)[A-Z][a-z]{1,14}(?:-[A-Z][a-z]{1,6}){0,2}: .*){1,500}`;
const LAST_FOUR = `${NEXT}Id: (${ID_PATTERN.source})${NEXT}Files: .*${NEXT}Details:(?: -|(${DETAILS}))${NEXT}Recorded: .*`;
const BEFORE_NEXT_ENTRY = `(?=(?:${NEXT}){1,9}## |(?:${NEXT}){0,9}$)`;

const WRITTEN_ENTRY = new RegExp(
  `(?:${NEXT})?## (${DATE}) \\xe2\\x80\\x94 .*${FIRST_FIVE}${NEXT}Supersedes: (?:-|(.).*)` +
    `(?:${LAST_FOUR}|${BEFORE_NEXT_ENTRY})(?:${NEXT}|$)`,
  'y',
);

/**
 * Steps over an entry at `offset`, or after one blank line, if it is exactly as the writer makes it (or as majordomus
 * does, with six keys). Nearly all entries are, and one regular expression is many times faster than reading lines.
 * A property test holds this shortcut to the line reader.
 */
export function readWrittenEntry(raw: string, offset: number): Outline | undefined {
  WRITTEN_ENTRY.lastIndex = offset;
  const match = WRITTEN_ENTRY.exec(raw);
  if (!match) return undefined;
  return {
    date: match[1] ?? '',
    supersedesSomething: match[2] !== undefined,
    id: match[3],
    details: match[4] ?? '',
    end: WRITTEN_ENTRY.lastIndex,
  };
}
