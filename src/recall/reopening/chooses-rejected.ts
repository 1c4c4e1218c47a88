import type { Decision } from '../../decisions/decision.ts';
import { rejectionsOf } from '../passages.ts';
import { isSubject, WEIGHT, weightOf } from '../text/common-words.ts';
import { sum } from '../text/sum.ts';
import { type Term, termsOf } from '../text/terms.ts';
import { type Draft, type DraftTerm, type Echo, echoesIn, standsFor, strengthOf } from './draft.ts';
import { optionsIn } from './options.ts';
import { follows, isRefusal, stanceOf } from './stance.ts';

export interface Suspicion {
  readonly option: string;
  /** From 0.5 on it is worth a warning. */
  readonly likelihood: number;
}

/** An earlier decision as the draft meets it. */
interface Meeting {
  readonly draft: Draft;
  /** The terms of what the earlier decision chose. */
  readonly choice: readonly Term[];
  readonly inTitle: readonly Echo[];
  readonly inReasons: readonly Echo[];
  /** Whether a decision in force chose this product for something, so that naming it is no surprise. */
  readonly isInUse: (name: DraftTerm) => boolean;
}

const VENDOR = /^(?:amazon|aws|google|azure|microsoft|apache|github|firebase|sdk|api)$/;
/** Formats, languages and tools with many uses: naming one points at no one decision. */
const GENERAL = new RegExp(
  '^(?:json|csv|xml|yaml|toml|html|https?|sql|markdown|pdf|utc|url|python|java|javascript|typescript|go|rust|ruby|php|' +
    'swift|kotlin|bash|node|nodejs|react|redis|s3|docker|slack|git|excel|linux|windows)$',
);
const ADOPTION = /^(?:use|adopt|introduce|buy|choose|to)$/;
const REMOVAL = /^(?:remove|delete|drop|uninstall|retire)$/;
/** The option ends before a word that looks like a verb, or may have ended unnoticed. */
const [LIKELY_END, POSSIBLE_END] = [0.9, 0.8];
const MOST_OPTIONS = 30;

/** The rejected option of `earlier` that the draft most likely chooses. */
export function choosesRejected(draft: Draft, earlier: Decision, isInUse: Meeting['isInUse']): Suspicion {
  const rejections = rejectionsOf(earlier).slice(0, MOST_OPTIONS);
  const meeting = {
    draft,
    choice: termsOf(stanceOf(earlier.title).chosen),
    inTitle: echoesIn(earlier.title, draft),
    inReasons: echoesIn([earlier.why, ...rejections].join('\n'), draft),
    isInUse,
  };
  return rejections
    .flatMap(optionsIn)
    .map((option) => ({ option, likelihood: likelihoodOf(option, meeting) }))
    .reduce((best, next) => (next.likelihood > best.likelihood ? next : best), { option: '', likelihood: 0 });
}

/** The draft has to say the option, and to say it of the same matter: by other shared words, or by a product's name. */
function likelihoodOf(option: string, meeting: Meeting): number {
  const refuses = isRefusal(option);
  const echoes = echoesIn(option, meeting.draft).filter(({ term }) => (term.part === 'dismissed') === refuses);
  if (echoes.length === 0) return 0;
  const terms = termsOf(refuses ? option : stanceOf(option).chosen);
  const coverage = coverageOf(terms, echoes, meeting);
  const names = echoes.map(({ term }) => term).filter((term) => isProduct(term, terms, meeting));
  const { title } = meeting.draft;
  const isRemoved = (term: Term) =>
    term.stem === terms[0]?.stem &&
    follows(REMOVAL, term.word, title) &&
    !echoes.some(({ term }) => REMOVAL.test(term.word));
  if (
    coverage === 0 ||
    echoes.some(({ term }) => isRemoved(term)) ||
    names.some(({ word }) => follows(/^from$/, word, title))
  )
    return 0;

  const rest = meeting.draft.terms.filter((term) => strengthOf(term, meeting.inTitle) > 0 || !strengthOf(term, echoes));
  const matter = sum(rest, (term) => (term.part === 'why' ? 0.6 : 1) * familiarity(term, meeting, 0.6));
  const isNamed = names.some((name) => !meeting.isInUse(name));
  const saysNothingElse = !rest.some(({ part, weight }) => part === 'title' && weight > WEIGHT.everyday);
  const sameMatter = Math.min(1.5, 0.3 + 0.45 * matter + (isNamed || saysNothingElse ? 0.6 : 0));
  const focus = isNamed ? 1 : 0.75 + 0.6 * familiarShareOfTitle(meeting);
  return coverage * sameMatter * focus * (keepsChoice(terms, echoes, meeting) ? 0.3 : 1);
}

/** The share of the option that the draft says. What the option has in common with the choice tells them not apart. */
function coverageOf(terms: readonly Term[], echoes: readonly Echo[], meeting: Meeting): number {
  const displaces = meeting.inTitle.some(({ term }) => term.part === 'dismissed' && term.weight > WEIGHT.everyday);
  let [said, whole, telling, best] = [0, 0, displaces ? 1 : 0, 0];
  terms.forEach((term, index) => {
    const strength = Math.max(0, ...echoes.filter((echo) => standsFor(echo, term)).map(conviction));
    const isShared = isChosen(term, meeting);
    const weight = term.weight * (isShared ? 0.3 : VENDOR.test(term.word) ? 0.3 : term.isName ? 1.5 : 1);
    said += weight * strength;
    whole += weight;
    if (!isShared && strength > 0 && !VENDOR.test(term.word)) telling += term.weight;
    // The reason may have begun unnoticed, so the option may end before any word that could be a verb.
    const next = terms[index + 1];
    const couldEnd = !next
      ? 1
      : /(?:s|ed|ly)$/.test(next.word) && next.position === term.position + 1 && terms[index + 2]
        ? LIKELY_END
        : index >= 2
          ? POSSIBLE_END
          : 0;
    if (telling > WEIGHT.everyday || (telling > 0 && said > 0.9 * whole))
      best = Math.max(best, (couldEnd * said) / whole);
  });
  return best;
}

/** A reason mentions many things that it does not choose. */
function conviction({ term, strength }: Echo): number {
  return strength * (term.part !== 'why' ? 1 : term.isName ? 0.85 : 0.7);
}

function isProduct(term: DraftTerm, option: readonly Term[], meeting: Meeting): boolean {
  if (term.part !== 'title' || VENDOR.test(term.word) || GENERAL.test(term.word) || isChosen(term, meeting))
    return false;
  const standsAlone = option.every((other) => other.stem === term.stem || other.weight < WEIGHT.specific);
  const isNamed = term.isName || (standsAlone && follows(ADOPTION, term.word, meeting.draft.title));
  return isNamed && weightOf(term.word) === WEIGHT.specific && !isSubject(term.word);
}

function isChosen(term: Term, { choice }: Meeting): boolean {
  return choice.some(({ stem }) => stem === term.stem);
}

/** Whether the draft's title still names the product that was chosen. */
function keepsChoice(option: readonly Term[], echoes: readonly Echo[], { draft, choice, inTitle }: Meeting): boolean {
  // "Keep" may also mean "store", and then the title goes on to say where.
  const isKept = /^keep /i.test(draft.title) && echoes.every(({ term }) => term.part !== 'title');
  const stays = echoesIn(`${draft.reassurances}. ${isKept ? draft.title : ''}`, draft).map(({ term }) => term);
  if (stays.some((term) => term.weight > WEIGHT.everyday && strengthOf(term, inTitle) === 1)) return true;
  return choice
    .filter(
      ({ isName, word, stem }) =>
        isName && !VENDOR.test(word) && !GENERAL.test(word) && !option.some((term) => term.stem === stem),
    )
    .some((name) => inTitle.some((echo) => echo.term.part === 'title' && echo.strength === 1 && standsFor(echo, name)));
}

function familiarity(term: DraftTerm, { inTitle, inReasons }: Meeting, reasonsCount = 1): number {
  return term.weight * Math.max(strengthOf(term, inTitle), reasonsCount * strengthOf(term, inReasons));
}

function familiarShareOfTitle(meeting: Meeting): number {
  const title = meeting.draft.terms.filter(({ part }) => part === 'title');
  return sum(title, (term) => familiarity(term, meeting)) / (sum(title, ({ weight }) => weight) || 1);
}
