/** majordomus's codes, which gate scripts test. */
export const EXIT = {
  ok: 0,
  usage: 2,
  unmet: 10,
  drift: 11,
  'not-found': 12,
  io: 13,
  refused: 15,
} as const;
