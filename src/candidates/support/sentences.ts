/** Where a sentence ends: after a stop that closes no abbreviation, at a blank line, or before a list item or a trailer. */
export const SENTENCE_END =
  /\s(?<=[.!?]["'”’)*_`]{0,3}\s)(?<!(?:\b(?:e\.g|i\.e|vs|etc|approx|z\.B|bzw|cf)|^[ \t]*\d+)\.\s)\s*|(?<=[。！？])|\n[ \t\r]*\n\s*|\n(?=[ \t]*(?:[-*+•]|\d+[.)]) |(?<!:\r?\n)[A-Z][\w-]+: )/gm;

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
  // Under a "Decision:" trailer, "Rejected:" names another option, and takes nothing back.
  return (/^decision:/im.test(text) ? text.replace(/^Rejected:/gm, '\nRejected option:') : text)
    .replace(/[！？]/g, '$& ')
    .normalize('NFKC')
    .replace(/\p{Cf}|\r/gu, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[‐‑]/g, '-')
    .replace(/~~([^~]+)~~/g, 'not $1')
    .replace(/\[([^\][]+)\]\([^()\s]+\)/g, '$1');
}
