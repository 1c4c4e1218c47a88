import { markClauses } from './clauses.ts';
import type { Language } from './language.ts';
import { type Token, tokenise } from './tokens.ts';

const SENTENCES_REACHED = 3;

/** Cuts sentences into tokens, and marks those that a later "we turned it down" takes back. */
export function readSentences(texts: string[], language: Language): Token[][] {
  const sentences = texts.map((text) => markClauses(tokenise(text, language)));
  texts.forEach((text, at) => {
    const before = `${texts[at - 1] ?? ''} `;
    const pattern = new RegExp(language.retraction, `${language.retraction.flags}g`);
    pattern.lastIndex = before.length;
    const match = pattern.exec(before + text);
    if (!match) return;
    const own = sentences[at]?.slice(0, tokenise(text.slice(0, match.index - before.length), language).length) ?? [];
    const earlier = sentences.slice(Math.max(0, at + 1 - SENTENCES_REACHED), at).reverse();
    for (const tokens of [own, ...earlier]) {
      for (const token of tokens) token.retractedBy = match[0];
      // The sentence that raised the option is as far back as "it" can point.
      if (tokens.some(({ kind }) => kind === 'hedge') && tokens.some(({ kind }) => kind === 'word')) break;
    }
  });
  return sentences;
}
