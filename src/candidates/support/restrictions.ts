import { endsClause, endsPhrase, indexAfterLast, indexFrom, isContent, isVerb, type Range } from './clauses.ts';
import type { Qualifier } from './qualifiers.ts';
import type { Token } from './tokens.ts';

const SAYS_WHERE = /^(?:in|for|to|from|with|during|when|until|before|after|outside|without|over|above|below|under)$/;
/** "For now" and "for performance reasons" narrow nothing. */
const NO_PLACE = /^(?:reasons?|sake|favou?r|order|future|moment|good|now|today|release|version|commit|change|all)$/i;
const SUSPENDS = /^(?:disabl|skip|block|bann?(?:s|ed)?$|forbid|disallow|turn(?:ed)? off)/i;
const LONGEST_OPENING = 6;

/**
 * A ban that loses a phrase bans more: "do not deploy on Fridays" does not say "do not deploy". The same goes for
 * what is allowed "only" somewhere. `denied` is what the token at `at` denies.
 */
export function restrictionsAt(tokens: Token[], at: number, denied: Range): Qualifier[] {
  const token = tokens[at];
  const clauseStart = indexAfterLast(tokens, at, endsClause);
  if (token?.forms[0] === 'only') {
    const closesPhrase = indexFrom(tokens, at, endsPhrase) === at + 1;
    const phrase = closesPhrase ? indexAfterLast(tokens, at, ({ kind }) => kind === 'role') - 1 : at + 1;
    return phrase < clauseStart ? [] : placeAt(tokens, phrase).map((word) => ({ word, range: [clauseStart, phrase] }));
  }
  if (token?.kind !== 'not' && !SUSPENDS.test(token?.text ?? '')) return [];
  const [start, end] = denied;
  const places = tokens.slice(start + 1, end).flatMap((_, offset) => placeAt(tokens, start + 1 + offset));
  // Before a subject, an opening phrase may only date the choice: "on Monday we agreed not to".
  const opensOrder = tokens.slice(0, at).every(({ kind }) => kind !== 'subject') && clauseStart <= LONGEST_OPENING;
  const opening = opensOrder && at > 0 && !/^after$/i.test(tokens[0]?.text ?? '') ? placeAt(tokens, 0) : [];
  return [...opening, ...places].map((word) => ({ word, range: denied }));
}

/** The first word after the preposition at `at`, if its phrase says where or when. */
function placeAt(tokens: Token[], at: number): Token[] {
  if (!SAYS_WHERE.test(tokens[at]?.forms[0] ?? '')) return [];
  const end = indexFrom(tokens, at + 1, (token) => endsPhrase(token) || token.kind === 'role');
  const words = tokens.slice(at + 1, end).filter(isContent);
  const isPurpose = tokens[at]?.text.toLowerCase() === 'to' && words[0] !== undefined && isVerb(words[0]);
  return isPurpose || words.some(({ text }) => NO_PLACE.test(text)) ? [] : words.slice(0, 1);
}
