/** A text cut into what it takes up and what it turns away from. */
export interface Stance {
  readonly chosen: string;
  readonly dismissed: string;
}

/** A hand-written title has no limit, and the patterns below look far ahead. */
const LONGEST = 600;
const UP_TO_A_TURN = '.*?(?=[,;:]|\\.(?: |$)| (?:but|and (?:use|keep|adopt)|in favou?r of|so|because) |$)';
const DISMISSAL = new RegExp(
  [
    '\\breplac(?:e|es|ing) .+?(?= (?:with|by) )',
    '\\bswap .+?(?= for )',
    '\\bfrom .+?(?= to )',
    '\\b(?:migrate|convert|port) .+?(?= to )',
    '\\b(?:drop|ditch|abandon|retire) .+?(?= for )',
    '(?<=\\b(?:prefer|choose|pick|keep) .{1,60} )over .*',
    `(?:\\b(?:not|no|never|without|instead of|than|avoid|stop|ban|forbid|reject|away from|off|replaces?)|n['’]t) ${UP_TO_A_TURN}`,
  ].join('|'),
  'gi',
);

/** "Use Vite instead of webpack" chooses Vite and dismisses webpack. */
export function stanceOf(whole: string): Stance {
  const text = whole.slice(0, LONGEST);
  return { chosen: text.replace(DISMISSAL, ' '), dismissed: text.match(DISMISSAL)?.join('. ') ?? '' };
}

/** An option such as "Do not check links", which is chosen by dismissing something. */
export function isRefusal(option: string): boolean {
  return /^(?:do not|don['’]t|not?|never) /i.test(option);
}

/** The clauses that say that something stays as it is: "storage remains in UTC". */
export function reassurancesIn(text: string): string {
  return text
    .split(/[,;:.] | (?:and|but|while) /)
    .filter((clause) =>
      /(?<!should |must |to |can )\b(?:stay|stick(?:ing)? with|remain|still|unchanged|unaffected|continue|as before)/i.test(
        clause,
      ),
    )
    .join('. ');
}
