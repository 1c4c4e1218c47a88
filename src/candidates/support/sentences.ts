/** Where a sentence ends: after a stop that closes no abbreviation, at a blank line, or before a list item. */
export const SENTENCE_END =
  /(?<=[.!?]["'”’)*_`]{0,3})(?<!\b(?:e\.g|i\.e|vs|etc|approx|z\.B|bzw|cf)\.|^[ \t]*\d+\.)\s+|(?<=[。！？])|\n[ \t\r]*\n\s*|\n(?=[ \t]*(?:[-*+•]|\d+[.)]) )/gm;

const LIST_ITEM = /^\s*(?:[-*+•]|\d+[.)]) +/;
const HEADING = /^#{1,6} +/;

/** A list item comes with the line that introduces its list, as in "Rejected: use MongoDB". */
export function splitSentences(text: string): string[] {
  const sentences: string[] = [];
  let leadIn = '';
  for (const part of normalise(text).split(SENTENCE_END)) {
    const sentence = part.replace(/\s+/g, ' ').trim();
    if (sentence === '') continue;
    if (LIST_ITEM.test(part)) {
      sentences.push(leadIn + sentence.replace(LIST_ITEM, ''));
      continue;
    }
    const introduces = HEADING.test(sentence) || /:\W*$/.test(sentence);
    sentences.push(introduces ? sentence.replace(HEADING, '') : sentence);
    leadIn = introduces ? `${sentence.replace(HEADING, '').replace(/:\W*$/, '')}: ` : '';
  }
  return sentences;
}

function normalise(text: string): string {
  return text
    .replace(/[！？]/g, '$& ')
    .normalize('NFKC')
    .replace(/\p{Cf}|\r/gu, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[‐‑]/g, '-')
    .replace(/~~([^~]+)~~/g, 'not $1')
    .replace(/\[([^\][]+)\]\([^()\s]+\)/g, '$1');
}
