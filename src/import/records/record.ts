import type { StoredStatus } from '../../decisions/status.ts';
import { type Block, flatten } from '../markdown/blocks.ts';
import { excerpt, plainText } from '../markdown/inline.ts';
import { readBackground } from './background.ts';
import type { Fields } from './fields.ts';
import type { Heading } from './heading.ts';
import { type Link, readLinks } from './links.ts';
import { type RejectedOption, readOutcome } from './outcome.ts';
import { firstDate, impliedDate } from './record-date.ts';
import { isMenu, readStatus } from './status.ts';

/** A decision as another kind of file states it. Every text is the source's own, on one line. */
export interface ForeignRecord {
  title: string;
  /** "ADR-007", "D12" or "3": what other records call this one. */
  number: string | null;
  line: number;
  /** As the source spells it. */
  date: string | null;
  status: StoredStatus;
  statusWord: string | null;
  why: string;
  rejected: RejectedOption[];
  /** What it says of the options that won, as "OPTION: TEXT". */
  chosen: string[];
  /** What it says of the others, apart from why they lost. */
  considered: string[];
  /** Each section that has no field of its own. */
  notes: string[];
  context: string | null;
  decision: string | null;
  consequences: string | null;
  tags: string[];
  deciders: string[];
  supersedes: Link[];
  supersededBy: Link[];
  /** What could not be read, and the user should hear of. */
  doubts: string[];
}

/** With no status field, a badge or a notice under the title may give one. */
const BANNER =
  /\/badge\/(?:status|adr)[-/]|^\W*(?:(?:note|warning)\W+)?(?:this (?:adr|decision|record) (?:is|was|has been) (?:now )?\**)?(?:super[sc]ee?ded|deprecated|withdrawn|obsolete|rejected)(?:\W*$|[*_.:]| by )/i;

export function toRecord(heading: Heading, fields: Fields, line: number): ForeignRecord {
  const asBlocks = (text: string | null | undefined): Block[] => (text ? [{ kind: 'text', text, line, depth: 0 }] : []);
  const statusBlocks = [...asBlocks(heading.status), ...(fields.status ?? bannersOf(fields))];
  const { status, word } = readStatus(statusBlocks);
  const inTitle = asBlocks(/\((super[sc]edes [^()]*)\)$/i.exec(heading.title)?.[1]);
  const links = readLinks({ ...fields, status: [...statusBlocks.filter(({ text }) => !isMenu(text)), ...inTitle] });
  const replaced = links.supersededBy.some(({ file, number }) => file ?? number ?? word === null);
  const date = firstDate(fields.date) ?? heading.date ?? impliedDate(fields);
  const dateText = fields.date?.[0]?.text ?? '';
  const { asides, ...outcome } = readOutcome(fields, heading.title);
  return {
    title: heading.title,
    number: heading.number ?? (plainText(fields.id?.[0]?.text ?? '') || null),
    line,
    date: date ?? null,
    // What we cannot read is not taken as in force.
    status: replaced ? 'superseded' : (status ?? 'proposed'),
    statusWord: word,
    doubts: [
      ...(status || replaced ? [] : [`the status "${word}" is not one we know, so it is a proposal`]),
      ...(date || !/\b(?:19|20)\d\d\b/.test(dateText)
        ? []
        : [`the date "${excerpt(dateText, 60)}" names no day that we can read`]),
    ],
    ...outcome,
    ...readBackground(fields, asides),
    consequences: flatten(fields.consequences ?? []) || null,
    tags: namesIn(fields.tags).map((tag) => tag.replace(/^#/, '')),
    deciders: namesIn(fields.deciders),
    ...links,
  };
}

function bannersOf({ intro = [], links = [] }: Fields): Block[] {
  // "Note:" files a line among the links, where a bare "Deprecated" may be said of another record.
  return [...intro, ...links.filter(({ text }) => /^\W*this /i.test(text))].filter(({ text }) => BANNER.test(text));
}

function namesIn(blocks: readonly Block[] = []): string[] {
  const names = blocks.flatMap(({ text }) =>
    plainText(text)
      .replace(/ ?<?[\w.+-]{1,64}@[\w-]+\.[\w.-]+>?/g, '')
      .split(/[,;](?![^(]*\))| (?=#)/),
  );
  return [...new Set(names.map((name) => name.replace(/^[\s[`]+|[\]`]+$/g, '').trim()))].filter((name) =>
    /[\p{L}\p{N}]/u.test(name),
  );
}
