import { readLeadingDate } from '../../log/date.ts';
import type { Block } from '../markdown/blocks.ts';
import { plainText } from '../markdown/inline.ts';
import { findDate } from './dates.ts';
import type { Fields } from './fields.ts';
import { withoutStatusWords } from './status.ts';

/** The date of a supersession, or in a successor's file name, is not this record's. */
const LATER_EVENT = /\b(?:super[sc]e|amend|deprecat|replac|updated|revised).*/i;

/** The date of a record that labels none: beside its status, alone under its title, or in its changelog. */
export function impliedDate({ status = [], intro = [], history = [] }: Fields): string | undefined {
  return (
    statusDate(status) ?? firstDate(intro.slice(0, 3).filter(({ text }) => text.length < 40)) ?? earliestDate(history)
  );
}

export function firstDate(blocks: readonly Block[] = []): string | undefined {
  return blocks.map(({ text }) => dateIn(plainText(text))).find(Boolean);
}

function dateIn(text: string): string | undefined {
  return findDate(text.replace(LATER_EVENT, ''))?.date;
}

/** After its opening, a status may go on to tell of anything, with dates. */
function statusDate(blocks: Block[]): string | undefined {
  return blocks
    .flatMap(({ text }) => plainText(text).split(/(?<=\p{L}{5})\. |; | — (?=accepted|approved)/iu))
    .filter((clause, index) => index === 0 || withoutStatusWords(clause) !== clause || findDate(clause)?.start === 0)
    .map(dateIn)
    .find(Boolean);
}

/** A changelog may run either way, and the record dates from its first draft. */
function earliestDate(blocks: Block[]): string | undefined {
  const dates = blocks.flatMap((block) => firstDate([block]) ?? []);
  const days = dates.flatMap((date) => readLeadingDate(date)?.date ?? []);
  return days.length === dates.length ? days.sort()[0] : dates[0];
}
