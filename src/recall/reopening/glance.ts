import type { Decision } from '../../decisions/decision.ts';
import { ALTERNATIVE } from '../../decisions/facts.ts';
import { type Sighting, sight } from '../survey.ts';
import { WEIGHT } from '../text/common-words.ts';
import type { Spelling } from '../text/spellings.ts';
import type { Draft } from './draft.ts';

const TITLE_OFFSET = '## YYYY-MM-DD \xe2\x80\x94'.length;
const REJECTED = '\nRejected:';
/** What has to be decoded to be judged: the escapes of a quoted value, and accented or full-width Latin letters. */
const DISGUISED_LATIN = String.raw`[\\\xc3-\xcc\xe1\xef]`;
const NOT_ASCII = String.raw`[\\\x80-\xff]`;

/**
 * Guesses which terms of the draft a decision's title and rejections hold, from the starts of words in the undecoded
 * text. The check runs in every `add`, and matching all of a long log properly would double its time.
 */
export function createGlance({ terms, spellings, match }: Draft): (decision: Decision) => Sighting | undefined {
  const hasSubject = terms.some(({ part, weight }) => part !== 'why' && weight > WEIGHT.everyday);
  const starts = startsOf(spellings.filter(({ term }) => !hasSubject || terms[term]?.weight !== WEIGHT.everyday));
  const unreadable = terms.every(({ word }) => /^[ -~]*$/.test(word)) ? DISGUISED_LATIN : NOT_ASCII;
  const longestFirst = [...starts.keys()].sort((left, right) => right.length - left.length);
  const pattern = new RegExp(
    [...longestFirst.map((start) => (start.length < 4 ? `\\b${start}` : start)), unreadable].join('|'),
    'gi',
  );
  const lookClosely = (decision: Decision) =>
    sight(decision, [decision.title, decision.rejected, ...decision.values(ALTERNATIVE)].join('\n'), match);

  return (decision) => {
    const { entry } = decision;
    if (decision.amended || !entry.isInWrittenShape || entry.value(ALTERNATIVE) !== undefined)
      return lookClosely(decision);
    const { raw } = entry.log.source;
    const rejected = raw.indexOf(REJECTED, entry.start) + REJECTED.length;
    const title = raw.slice(entry.start + TITLE_OFFSET, raw.indexOf('\n', entry.start)).match(pattern);
    const body = raw.slice(rejected, raw.indexOf('\n', rejected)).match(pattern);
    if (!title && !body) return undefined;
    const sighting = { decision, same: 0, related: 0, typo: 0, title: 0, body: 0 };
    const note = (place: 'title' | 'body', start: string) => {
      const bits = starts.get(start.toLowerCase());
      if (!bits) return false;
      sighting.same |= bits.same;
      sighting.related |= bits.related;
      sighting[place] |= bits.same | bits.related;
      return true;
    };
    const isPlain =
      (title?.every((start) => note('title', start)) ?? true) && (body?.every((start) => note('body', start)) ?? true);
    return isPlain ? sighting : lookClosely(decision);
  };
}

/** The first letters of each spelling, and the terms that a word which begins so may be. */
function startsOf(spellings: readonly Spelling[]) {
  const each = spellings
    // A compound begins with one of its terms, and would credit it with the other.
    .filter(({ isOwn, likeness }) => isOwn || likeness === 'related')
    .map(({ stem, term, isOwn }) => {
      const [start = ''] = /^[a-z\d]*/.exec(stem.slice(0, Math.max(3, Math.min(5, stem.length - 1)))) ?? [];
      return { start, bit: 1 << term, isOwn };
    })
    .filter(({ start }) => start !== '');
  const starts = new Map<string, { same: number; related: number }>();
  for (const { start } of each) {
    const bits = { same: 0, related: 0 };
    for (const other of each) if (start.startsWith(other.start)) bits[other.isOwn ? 'same' : 'related'] |= other.bit;
    starts.set(start, bits);
  }
  return starts;
}
