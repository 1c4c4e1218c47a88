import { AMENDED, DETAIL_KEYS, FIXED_KEYS } from './keys.ts';
import type { Source } from './source.ts';

export interface Piece {
  key: string;
  text: string;
}

const RUN_TOGETHER = /Task: \S+(?: Head:(?![^\n]*\nHead: )|\r?\nHead: \S+ Why:)/y;
const DETAIL_LABEL = new RegExp(` (${AMENDED}[A-Z][A-Za-z-]{1,20}|Change|${DETAIL_KEYS.join('|')}): `);

/**
 * The fields of an entry whose lines a formatter has run together, as Prettier's `proseWrap` does, if one starts at
 * `start`. Read line by line it would lose its id and status, and what was retired would be in force again.
 */
export function readReflowed(
  source: Source,
  start: number,
  limit: number,
): { pieces: Piece[]; end: number } | undefined {
  RUN_TOGETHER.lastIndex = start;
  if (!RUN_TOGETHER.test(source.raw)) return undefined;
  let paragraph = '';
  let end = start;
  while (end < limit) {
    const next = Math.min(source.endOfLine(end) + 1, limit);
    const line = source.decode(end, next).trim();
    if (line === '') break;
    paragraph += ` ${line}`;
    end = next;
  }
  return { pieces: splitAtFixedKeys(paragraph).flatMap(withDetails), end };
}

/** Each key is sought after the one before it, so that most values may hold a key's name. */
function splitAtFixedKeys(paragraph: string): Piece[] {
  const pieces: Piece[] = [];
  let rest = paragraph;
  for (const key of FIXED_KEYS) {
    const at = rest.indexOf(` ${key}: `);
    if (at === -1) continue;
    const last = pieces.at(-1);
    if (last) last.text = rest.slice(0, at);
    rest = rest.slice(at + ` ${key}:`.length);
    pieces.push({ key, text: rest });
  }
  return pieces;
}

function withDetails(piece: Piece): Piece[] {
  if (piece.key !== 'Details') return [piece];
  const [text = '', ...parts] = piece.text.split(DETAIL_LABEL);
  const details = parts.flatMap((key, at) => (at % 2 === 0 ? { key, text: parts[at + 1] ?? '' } : []));
  return [{ key: piece.key, text }, ...details];
}
