import { distance } from 'fastest-levenshtein';
import { stemOf } from './stem.ts';
import type { Term } from './terms.ts';
import { isUnspaced, LETTER } from './words.ts';

/** `same`: a form of the word. `related`: a synonym or a derivative. `typo`: what a slip of the hand may have meant. */
export type Likeness = 'same' | 'related' | 'typo';

/** Finds terms, by their index, in a folded text. */
export type Matcher = (
  text: string,
  found: (term: number, likeness: Likeness, start: number, end: number) => void,
) => void;

/** One way to write a term. */
interface Spelling {
  readonly term: number;
  readonly word: string;
  readonly stem: string;
  readonly likeness: Likeness;
  /** Whether it is the term itself, whose derivatives and typos count too. */
  readonly isOwn: boolean;
}

interface Reading {
  readonly hits: readonly (readonly [term: number, likeness: Likeness])[];
  /** Whether the word may be the first part of a spelling, as `front` is of `frontmatter`. */
  readonly continues: boolean;
}

const NEXT_WORD = new RegExp(`[ ._-]([${LETTER}]+)`, 'y');
const SHORTEST_TYPO = 5;

/**
 * There is no index. One pattern picks out the words that begin like a term, and each distinct word
 * is stemmed and compared once, so a text costs little more than a scan.
 */
export function createMatcher(terms: readonly Term[], relativesOf: (word: string) => string[]): Matcher {
  const spellings = terms.flatMap((term, index) => spellingsOf(term, index, compoundsWith(term, terms), relativesOf));
  const pattern = patternFor(spellings);
  const readings = new Map<string, Reading>();
  const learn = (word: string) => {
    const reading = read(word, spellings);
    readings.set(word, reading);
    return reading;
  };
  return (text, found) => {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      let word: string | undefined = match[0];
      NEXT_WORD.lastIndex = pattern.lastIndex;
      while (word !== undefined) {
        const reading: Reading = readings.get(word) ?? learn(word);
        for (const hit of reading.hits) found(hit[0], hit[1], match.index, match.index + word.length);
        const next: string | undefined = reading.continues ? NEXT_WORD.exec(text)?.[1] : undefined;
        word = next === undefined ? undefined : `${word} ${next}`;
      }
    }
  };
}

function spellingsOf(
  term: Term,
  index: number,
  compounds: string[],
  relativesOf: (word: string) => string[],
): Spelling[] {
  const spell = (word: string, likeness: Likeness, isOwn = false): Spelling => {
    return { term: index, word, stem: stemOf(word), likeness, isOwn };
  };
  const related = [term.word, ...compounds].flatMap(relativesOf).concat(term.head ?? []);
  return [
    spell(term.word, 'same', true),
    ...compounds.map((word) => spell(word, 'same')),
    ...related.map((word) => spell(word, 'related')),
  ];
}

/** The term written as one word with its neighbour: "file name" also finds "filename". */
function compoundsWith(term: Term, terms: readonly Term[]): string[] {
  return terms
    .filter((other) => Math.abs(other.position - term.position) === 1 && !isUnspaced(other.word + term.word))
    .map((other) => (other.position < term.position ? other.word + term.word : term.word + other.word));
}

function patternFor(spellings: readonly Spelling[]): RegExp {
  const starts = new Set<string>();
  const unspaced: string[] = [];
  for (const { word, isOwn } of spellings) {
    if (isUnspaced(word)) unspaced.push(word);
    else starts.add(word.slice(0, isOwn ? 2 : 3).replace(/[+#]/g, ''));
    // A slip in the second letter.
    if (isOwn && /^[a-z]{5}/.test(word)) starts.add(`${word[0]}(?:[a-z]{0,2}${word.slice(2, 4)}|${word[2]}${word[1]})`);
  }
  const spaced = `(?<![${LETTER}])(?:${[...starts].join('|') || '[]'})[${LETTER}]*(?:\\+\\+|#)?`;
  return new RegExp([spaced, ...unspaced.sort((a, b) => b.length - a.length)].join('|'), 'g');
}

function read(phrase: string, spellings: readonly Spelling[]): Reading {
  const word = phrase.replaceAll(' ', '');
  const hits = new Map<number, Likeness>();
  let continues = false;
  for (const spelling of spellings) {
    if (spelling.word[0] !== word[0]) continue;
    continues ||= begins(spelling, word);
    const likeness = compare(word, spelling, word !== phrase);
    if (likeness && hits.get(spelling.term) !== 'same') hits.set(spelling.term, likeness);
  }
  return { hits: [...hits], continues };
}

/** A mistyped name may begin with the word too: "postgersql" with the first half of `PostgreSQL`. */
function begins({ word: whole, isOwn }: Spelling, word: string): boolean {
  if (whole.length <= word.length) return false;
  return whole.startsWith(word) || (isOwn && word.length >= 4 && distance(whole.slice(0, word.length), word) <= 2);
}

function compare(word: string, spelling: Spelling, isJoined: boolean): Likeness | undefined {
  const shared = sharedStart(word, spelling.word);
  if (word === spelling.word) return spelling.likeness;
  if (shared >= Math.max(2, spelling.stem.length - 2) && stemOf(word) === spelling.stem) return spelling.likeness;
  if (!spelling.isOwn) return undefined;
  if (isSlip(spelling.word, word)) return 'typo';
  return !isJoined && isDerivative(word, spelling.word, shared) ? 'related' : undefined;
}

function sharedStart(first: string, second: string): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length += 1;
  return length;
}

/** A long common start with short endings: what the English stemmer misses, and the inflections of other languages. */
function isDerivative(first: string, second: string, shared: number): boolean {
  const enough = first >= '\uac00' ? 2 : first >= '\u0370' ? 4 : 6;
  return shared >= enough && Math.min(first.length, second.length) - shared <= 2;
}

function isSlip(typed: string, word: string): boolean {
  if (typed.length < SHORTEST_TYPO || word.length < SHORTEST_TYPO || /\d/.test(typed)) return false;
  if (Math.abs(typed.length - word.length) > 3) return false;
  const edits = distance(typed, word);
  if (edits <= 1) return true;
  const at = sharedStart(typed, word);
  const swapped = `${typed.slice(0, at)}${typed[at + 1]}${typed[at]}${typed.slice(at + 2)}`;
  return swapped === word || (typed.length >= 7 && edits <= 4 && distance(stemOf(typed), stemOf(word)) <= 1);
}
