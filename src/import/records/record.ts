import type { StoredStatus } from '../../decisions/status.ts';
import { type Block, flatten } from '../markdown/blocks.ts';
import { plainText } from '../markdown/inline.ts';
import { findDate } from './dates.ts';
import type { Fields } from './fields.ts';
import type { Heading } from './heading.ts';
import { type Link, readLinks } from './links.ts';
import { type RejectedOption, readOutcome } from './outcome.ts';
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
  context: string | null;
  decision: string | null;
  consequences: string | null;
  tags: string[];
  deciders: string[];
  supersedes: Link[];
  supersededBy: Link[];
}

export function toRecord(heading: Heading, fields: Fields, line: number): ForeignRecord {
  const marked: Block[] = heading.status ? [{ kind: 'text', text: heading.status, line, depth: 0 }] : [];
  const badges = (fields.intro ?? []).filter(({ text }) => text.includes('/badge/status-'));
  const statusBlocks = [...marked, ...(fields.status ?? badges)];
  const { status, statusWord } = readStatus(statusBlocks);
  const links = readLinks({ ...fields, status: statusBlocks.filter(({ text }) => !isMenu(text)) });
  const replaced =
    links.supersededBy.some(({ file, number }) => file ?? number) || (!statusWord && links.supersededBy.length > 0);
  return {
    title: heading.title,
    number: heading.number ?? (plainText(fields.id?.[0]?.text ?? '') || null),
    line,
    date:
      firstDate(fields.date) ??
      heading.date ??
      firstDate(fields.status) ??
      bareDate(fields.intro) ??
      firstDate(fields.history) ??
      null,
    status: replaced ? 'superseded' : status,
    statusWord,
    ...readOutcome(fields, heading.title),
    context:
      flatten([...(fields.context ?? fields.intro ?? []), ...(fields.drivers ?? [])]) ||
      flatten(fields.summary ?? []) ||
      null,
    consequences: flatten(fields.consequences ?? []) || null,
    tags: namesIn(fields.tags).map((tag) => tag.replace(/^#/, '')),
    deciders: namesIn(fields.deciders),
    ...links,
  };
}

export function firstDate(blocks: readonly Block[] = []): string | undefined {
  // The date of a supersession, or in a successor's file name, is not this record's.
  return blocks
    .map(({ text }) => findDate(plainText(text).replace(/\b(?:super[sc]e|amend|deprecat|replac).*/i, ''))?.date)
    .find(Boolean);
}

function bareDate(blocks: readonly Block[] = []): string | undefined {
  return firstDate(blocks.slice(0, 3).filter(({ text }) => text.length < 40));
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
