import { align, type Pair } from './align.ts';
import { endsClause, isContent, isVerb } from './clauses.ts';
import { readingsOf } from './readings.ts';
import { readSentences } from './retraction.ts';
import { splitSentences } from './sentences.ts';
import { markStance, type Stated } from './stance.ts';
import { detectLanguage, isSameWord, type Token } from './tokens.ts';

/** Why a quote does not support a claim. */
export interface Objection {
  kind: 'empty' | 'missing' | 'negation-dropped' | 'negation-added' | 'qualified' | 'retracted' | 'rearranged';
  /** The words at fault, as written. */
  words: string[];
}

/**
 * Checks that the quote says what the claim says. Every word of the claim must stand in the quote, in the same
 * relation to its neighbours, under the same negations, and under no hedge that the claim leaves out.
 */
export function findObjection(claim: string, quote: string): Objection | undefined {
  const language = detectLanguage(quote);
  const claimed = readSentences(splitSentences(claim), language);
  const quoted = readSentences(splitSentences(quote), language);
  const words = claimed.flat().filter(isContent);
  if (words.length === 0) return { kind: 'empty', words: [] };

  const known = new Set(quoted.flat().flatMap(({ forms }) => forms));
  const missing = words.filter(({ forms }) => !forms.some((form) => known.has(form)));
  // The "by" of a passive claim is no word of an active quote.
  if (missing.some(({ text }) => text !== 'by')) return { kind: 'missing', words: textsOf(missing) };

  // Most claims keep the quote's word order, which spares working out its other readings.
  const asWritten = quoted.map(markStance);
  const reworded = claimed.filter(
    (sentence) =>
      !quoted.some((other) => repeats(sentence, other)) &&
      !clausesOf(sentence).every((clause, rank) => isFound(clause, rank, sentence, asWritten)),
  );
  if (reworded.length === 0) return undefined;

  const passages = quoted.flatMap((sentence, at) => readingsOf(sentence, quoted[at - 1])).map(markStance);
  for (const sentence of reworded) {
    const unfound = (reading: Token[]) =>
      clausesOf(reading).find((clause, rank) => !isFound(clause, rank, sentence, passages));
    const clause = unfound(sentence);
    if (clause && readingsOf(sentence).slice(1).every(unfound)) return diagnose(clause, sentence, passages);
  }
  return undefined;
}

/** A whole sentence, word for word. Its commas may differ, though the rules would cut it into other clauses then. */
function repeats(claim: Token[], sentence: Token[]): boolean {
  const spell = (tokens: Token[]) =>
    tokens
      .filter(({ text }, at) => text !== ',' && !(at === 0 && /^we$/i.test(text)))
      .map(({ text }) => text.toLowerCase())
      .join(' ');
  return !sentence.some(({ retractedBy }) => retractedBy) && spell(claim) === spell(sentence);
}

function isFound(clause: Stated[], rank: number, claim: Token[], passages: Stated[][]): boolean {
  const rules = {
    agrees: (pair: Pair) => !disagreement(pair, claim),
    fromClauseStart: rank > 0 && clause[0] !== undefined && isVerb(clause[0]),
  };
  return passages.some((passage) => !align(clause, passage, rules).stuckAt);
}

function disagreement({ claimed, quoted }: Pair, claim: Token[]): Objection | undefined {
  const extraDenials = quoted.deniedBy.length - claimed.deniedBy.length;
  if (extraDenials > 0) return { kind: 'negation-dropped', words: textsOf([...quoted.deniedBy, quoted]) };
  if (extraDenials < 0) return { kind: 'negation-added', words: textsOf([...claimed.deniedBy, claimed]) };
  const dropped = quoted.qualifiedBy.filter((qualifier) => !claim.some((token) => isSameWord(token, qualifier)));
  if (dropped.length > 0) return { kind: 'qualified', words: textsOf(dropped) };
  return quoted.retractedBy && !claimed.retractedBy && quoted.deniedBy.length === 0
    ? { kind: 'retracted', words: [quoted.retractedBy] }
    : undefined;
}

/** Aligns the words alone, and reports the first thing that the closest passage says differently. */
function diagnose(clause: Stated[], claim: Token[], passages: Stated[][]): Objection {
  const best = passages
    .map((passage) => align(clause, passage, { agrees: () => true, fromClauseStart: false }))
    .reduce((one, other) => (other.pairs.length > one.pairs.length ? other : one));
  if (best.stuckAt) {
    const lastFound = best.pairs.slice(-1).map(({ claimed }) => claimed);
    return { kind: 'rearranged', words: textsOf([...lastFound, best.stuckAt]) };
  }
  const objection = best.pairs.map((pair) => disagreement(pair, claim)).find(Boolean);
  return objection ?? { kind: 'rearranged', words: textsOf(clause.filter(isContent)) };
}

function clausesOf(tokens: Token[]): Stated[][] {
  const clauses: Stated[][] = [[]];
  for (const token of markStance(tokens)) {
    if (endsClause(token)) clauses.push([]);
    else clauses.at(-1)?.push(token);
  }
  return clauses.filter((clause) => clause.some(isContent));
}

function textsOf(tokens: Token[]): string[] {
  return [...new Set(tokens.map(({ text }) => text))];
}
