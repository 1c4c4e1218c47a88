import type { Decision } from '../../decisions/decision.ts';
import { isSubject, WEIGHT, weightOf } from '../text/common-words.ts';
import { type Term, termsOf } from '../text/terms.ts';
import { type Draft, type DraftTerm, type Echo, echoesIn, standsFor, strengthOf } from './draft.ts';
import { follows, stanceOf } from './stance.ts';

/** An earlier decision as the draft meets it. */
export interface Meeting {
  readonly draft: Draft;
  /** The terms of what the earlier decision chose. */
  readonly choice: readonly Term[];
  readonly inTitle: readonly Echo[];
  readonly inReasons: readonly Echo[];
}

/** A rejected option, and what the draft says of it. */
export interface Option {
  readonly terms: readonly Term[];
  readonly echoes: readonly Echo[];
}

const VENDORS = new Set('amazon aws google azure microsoft apache github firebase sdk api'.split(' '));
/** Formats, languages and tools with many uses: naming one points at no one decision. */
const GENERAL = new Set(
  `json csv xml yaml toml html http https sql markdown pdf utc url python java javascript typescript go rust ruby php \
swift kotlin bash node nodejs react redis s3 docker slack git excel linux windows`.split(' '),
);
const ADOPTION = ['use', 'adopt', 'introduce', 'buy', 'choose', 'to'];
const TRANSFER = ['import', 'export', 'migrate', 'move', 'copy', 'convert', 'backfill'];
const REMOVAL = ['remove', 'delete', 'drop', 'uninstall', 'retire'];

export function meet(draft: Draft, earlier: Decision, rejections: readonly string[]): Meeting {
  return {
    draft,
    choice: termsOf(stanceOf(earlier.title).chosen),
    inTitle: echoesIn(earlier.title, draft),
    inReasons: echoesIn([earlier.why, ...rejections].join('\n'), draft),
  };
}

export function isChosen(term: Term, { choice }: Meeting): boolean {
  return choice.some(({ stem }) => stem === term.stem);
}

export function isVendor({ word }: Term): boolean {
  return VENDORS.has(word);
}

/** The products that both the option and the draft's title name. */
export function productsIn({ terms, echoes }: Option, meeting: Meeting): DraftTerm[] {
  return echoes
    .map(({ term }) => term)
    .filter((term) => {
      if (term.part !== 'title' || !isDistinctive(term) || isChosen(term, meeting)) return false;
      // Many libraries are written in lower case; "use moment" still names one.
      const standsAlone = terms.every(({ stem, weight }) => stem === term.stem || weight < WEIGHT.specific);
      const isNamed = term.isName || (standsAlone && follows(ADOPTION, term.word, meeting.draft.title));
      return isNamed && weightOf(term.word) === WEIGHT.specific && !isSubject(term.word);
    });
}

/** Whether the title names the option only to be rid of it, or as where something comes from. */
export function getsRidOf(
  { terms, echoes }: Option,
  products: readonly Term[],
  { draft: { title } }: Meeting,
): boolean {
  const movesData = TRANSFER.includes(title.split(' ', 1)[0]?.toLowerCase() ?? '');
  if (movesData && products.some(({ word }) => follows(['from'], word, title))) return true;
  if (echoes.some(({ term }) => REMOVAL.includes(term.word))) return false;
  return echoes.some(({ term }) => term.stem === terms[0]?.stem && follows(REMOVAL, term.word, title));
}

/** Whether the draft says that the earlier choice stays, or still names its product in the title. */
export function keepsChoice({ terms, echoes }: Option, { draft, choice, inTitle }: Meeting): boolean {
  // "Keep" may also mean "store", and then the title goes on to say where.
  const isKept = draft.title.toLowerCase().startsWith('keep ') && echoes.every(({ term }) => term.part !== 'title');
  const stays = echoesIn(`${draft.reassurances}. ${isKept ? draft.title : ''}`, draft);
  if (stays.some(({ term }) => term.weight > WEIGHT.everyday && strengthOf(term, inTitle) === 1)) return true;
  return choice
    .filter((name) => name.isName && isDistinctive(name) && !terms.some(({ stem }) => stem === name.stem))
    .some((name) => inTitle.some((echo) => echo.term.part === 'title' && echo.strength === 1 && standsFor(echo, name)));
}

function isDistinctive(term: Term): boolean {
  return !isVendor(term) && !GENERAL.has(term.word);
}
