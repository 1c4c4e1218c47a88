import {
  endsClause,
  endsPhrase,
  indexAfterLast,
  indexFrom,
  isGerund,
  isVerb,
  opensPhrase,
  type Range,
} from './clauses.ts';
import { qualifiersAt } from './qualifiers.ts';
import { restrictionsAt } from './restrictions.ts';
import type { Token } from './tokens.ts';

/** A token with what its sentence thinks of it. */
export interface Stated extends Token {
  /** The negations that reach it. They are counted, not cancelled: "never skip tests" does not say "tests". */
  deniedBy: Token[];
  /** Words that a claim must keep if it is to use this one: "might", "if". */
  qualifiedBy: Token[];
}

export function markStance(tokens: Token[]): Stated[] {
  const stated = tokens.map((token): Stated => ({ ...token, deniedBy: [], qualifiedBy: [] }));
  tokens.forEach((token, at) => {
    const denied = deniedRange(tokens, at);
    for (const reached of stated.slice(...denied)) {
      const earlier = reached.deniedBy.at(-1);
      if (!earlier || !isOneNegation(earlier, token)) reached.deniedBy.push(token);
    }
    for (const { word, range } of [...qualifiersAt(tokens, at), ...restrictionsAt(tokens, at, denied)]) {
      for (const reached of stated.slice(...range)) reached.qualifiedBy.push(word);
    }
  });
  return stated;
}

function deniedRange(tokens: Token[], at: number): Range {
  switch (tokens[at]?.kind) {
    case 'not':
      // "We store no passwords" denies the storing.
      return [
        tokens[at].forms[0] === 'no' && tokens[at - 1]?.kind !== 'role' && !tokens[at - 1]?.isName
          ? Math.max(0, at - 1)
          : at + 1,
        negationEnd(tokens, at),
      ];
    case 'notAround':
      return [indexAfterLast(tokens, at, endsPhrase), negationEnd(tokens, at)];
    case 'reverser':
      return [at + 1, Math.min(negationEnd(tokens, at), purposeStart(tokens, at))];
    case 'loser':
      return [at + 1, loserEnd(tokens, at)];
    default:
      return [0, 0];
  }
}

/** A negation runs to the end of its clause, past an aside or a colon that comes before its first word, and through a list. */
function negationEnd(tokens: Token[], at: number): number {
  let start = at + 1;
  if (tokens[start]?.kind === 'comma' && tokens[at]?.kind === 'not')
    start = indexFrom(tokens, start + 1, endsPhrase) + 1;
  else if (tokens[start]?.kind === 'colon') start++;
  const clauseEnd = indexFrom(tokens, start, endsClause);
  const listEnd = tokens
    .slice(start, clauseEnd)
    .findLastIndex(({ kind, forms }) => kind === 'and' || forms[0] === 'or');
  return indexFrom(tokens, start + Math.max(0, listEnd), (token) => endsClause(token) || token.kind === 'comma');
}

/** "Remove the flag to enable caching" does not deny the caching. */
function purposeStart(tokens: Token[], at: number): number {
  return indexFrom(
    tokens,
    at + 2,
    ({ forms }, index) => forms[0] === 'in favor of' || (forms[0] === 'to' && tokens[index + 1]?.kind === 'verb'),
  );
}

/** In "A instead of B for orders" the orders go with A; in "instead of keeping them in memory" the memory lost too. */
function loserEnd(tokens: Token[], at: number): number {
  const first = tokens[at + 1];
  const opensSentence = indexAfterLast(tokens, at, endsClause) === at;
  const isAction = opensSentence || (first && (isVerb(first) || isGerund(first)));
  return indexFrom(
    tokens,
    at + 2,
    (token) =>
      endsClause(token) ||
      token.kind === 'comma' ||
      token.kind === 'subject' ||
      (!isAction && opensPhrase(token) && token.forms[0] !== 'of'),
  );
}

/** "Neither … nor" and "ne … pas" deny once. */
function isOneNegation(earlier: Token, later: Token): boolean {
  const echoes = ({ kind, text }: Token) =>
    kind === 'notAround' || /^(?:nor|ni|nem|mai|nunca|никогда|ніколи|nigdy|nikdy)$/i.test(text);
  return earlier.kind.startsWith('not') && later.kind.startsWith('not') && (echoes(earlier) || echoes(later));
}
