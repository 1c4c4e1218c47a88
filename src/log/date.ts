export interface LeadingDate {
  /** `YYYY-MM-DD`; `undefined` when the text is ambiguous or names no real day. */
  date: string | undefined;
  /** The characters that spell it. */
  text: string;
  /** Both readings of a date such as `01/02/2027`, day first. */
  readings?: [string, string];
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const YEAR_FIRST = /^(\d{4})[-/.年‑–](\d\d?)[-/.月‑–](\d\d?)(?!\d)日?/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|(?<=\/)\d\d)(?!\d)/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th|\.)?[\s-]+(?:of\s+)?([a-z]{3,9})\.?,?[\s-]+(\d{4})(?!\d)/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.?\s+(\d\d?)(?:st|nd|rd|th)?,?\s+(\d{4})(?!\d)/i;

/** Reads the date that a text starts with, in the spellings that people type. */
export function readLeadingDate(text: string): LeadingDate | undefined {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return { date: calendarDay(iso[1], Number(iso[2]), iso[3]), text: iso[0] };
  const numeric = YEAR_LAST.exec(text);
  if (numeric) return readYearLast(numeric);
  const dayFirst = DAY_THEN_NAME.exec(text);
  if (dayFirst) return readNamedMonth(dayFirst[0], dayFirst[3], dayFirst[2], dayFirst[1]);
  const nameFirst = NAME_THEN_DAY.exec(text);
  return nameFirst ? readNamedMonth(nameFirst[0], nameFirst[3], nameFirst[1], nameFirst[2]) : undefined;
}

function readYearLast([text, first, separator, second, digits = '']: RegExpExecArray): LeadingDate {
  const year = digits.padStart(4, '20');
  const dayFirst = calendarDay(year, Number(second), first);
  // Nobody writes the month first with dots.
  const monthFirst = separator === '.' ? undefined : calendarDay(year, Number(first), second);
  if (dayFirst && monthFirst && dayFirst !== monthFirst) {
    return { date: undefined, text, readings: [dayFirst, monthFirst] };
  }
  return { date: dayFirst ?? monthFirst, text };
}

function readNamedMonth(text: string, year = '', name = '', day = ''): LeadingDate | undefined {
  const month = MONTHS.findIndex((full) => full.startsWith(name.toLowerCase())) + 1;
  return month === 0 ? undefined : { date: calendarDay(year, month, day), text };
}

function calendarDay(year = '', month: number, day = ''): string | undefined {
  const exists = new Date(Date.UTC(Number(year), month - 1, Number(day))).getUTCMonth() === month - 1;
  return exists ? `${year}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}` : undefined;
}
