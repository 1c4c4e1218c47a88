import type { StoredStatus } from '../../decisions/status.ts';
import type { Block } from '../markdown/blocks.ts';
import { excerpt, GLANCE, plainText } from '../markdown/inline.ts';

/** Latest in a record's life first, so that a status section kept as a history gives its end. */
const WORDS: [StoredStatus, string][] = [
  ['superseded', 'super[sc]ee?ded|replaced|obsoleted by|ersetzt|remplacée?|reemplazad[oa]|substituíd[oa]'],
  [
    'deprecated',
    'deprecated|depreciated|rejected|declined|denied|withdrawn|abandoned|obsolete|retired|cancell?ed|revoked|reverted|' +
      'reversed|rescinded|dead|overturned|dropped|discarded|archived|inactive|outdated|expired|removed|won.?t (?:do|fix)|' +
      'not (?:accepted|approved|adopted)|no longer|abgelehnt|veraltet|rejetée?|rechazad[oa]|rejeitad[oa]|却下|廃止|已废弃',
  ],
  [
    'accepted',
    'accepted|approved|adopted|active|agreed|decided|done|implemented|applied|final|finali[sz]ed|completed?|confirmed|' +
      'ratified|resolved|locked|settled|shipped|merged|current|in (?:force|effect|use)|effective|amended|enacted|' +
      'akzeptiert|angenommen|acceptée?|aceptad[oa]|aprobad[oa]|aceit[oa]|aprovad[oa]|accettat[oa]|' +
      '承認済み?|承認|採用|已接受|已采纳|승인됨?|принято?',
  ],
  [
    'proposed',
    'proposed|proposal|pending|draft|open|wip|rfc|tbd|(?:in|under) (?:review|discussion|progress|consideration)|' +
      'on.hold|deferred|postponed|paused|awaiting|undecided|not yet',
  ],
];

const PATTERNS = WORDS.map(([status, words]) => ({ status, pattern: `(?:${words})(?![\\p{L}])` }));
const LEADING = PATTERNS.map(({ status, pattern }) => [status, new RegExp(`^[^\\p{L}]*${pattern}`, 'iu')] as const);
const ANYWHERE = new RegExp(`(?<![\\p{L}])(?:${PATTERNS.map(({ pattern }) => pattern).join('|')})`, 'iu');
const STEPS =
  /→|->|=>|[.,;(] ?(?:now |later |then )?(?=super[sc]ee?ded(?: by|\W*$)|deprecated(?: on| in|\W*$))| [—–-] (?=super[sc]ee?ded)/i;

export const IN_PART = /\bpartial|\bpartly|\bin part\b|\bparts? of\b/i;

/** A record that states no status is accepted; one whose word we do not know is a proposal, and so not in force. */
export function readStatus(blocks: readonly Block[]): { status: StoredStatus; statusWord: string | null } {
  const lines = blocks
    .filter(({ kind, text }) => kind !== 'header-row' && !text.startsWith('[ ]'))
    .map(({ text }) => plainText(withBadgesAsText(text)).replace(/^\[x\] |^:\w+: ?|^\{(.*)\}$/i, '$1'))
    .filter((line) => /[\p{L}\p{So}]/u.test(line) && !/^(?:n\/a|none)$/i.test(line));
  const [first] = lines;
  if (first === undefined) return { status: 'accepted', statusWord: null };
  const stated = lines.filter((line) => !isMenu(line));
  const steps = stated.flatMap((line) => line.split(STEPS));
  for (const [status, pattern] of LEADING) {
    const step = steps.find((text) => pattern.test(text) && !(status === 'superseded' && IN_PART.test(text)));
    if (step !== undefined)
      return { status, statusWord: excerpt(stated.find((line) => line.includes(step)) ?? step, 200) };
  }
  return { status: isMenu(first) ? 'proposed' : statusInSentence(first), statusWord: excerpt(first, 200) };
}

function statusInSentence(sentence: string): StoredStatus {
  if (
    /^\W*(?:super[sc]ee?des|amends|replaces|extends|clarifie[sd]|refines|relates|related)\b|^[✅✔🟢]\uFE0F?$/iu.test(
      sentence,
    )
  )
    return 'accepted';
  const found = ANYWHERE.exec(sentence);
  if (!found || /\b(?:not|to be|never|until|once|if)\b/i.test(sentence.slice(0, found.index))) return 'proposed';
  const status = statusOfWord(found[0]) ?? 'proposed';
  return status !== 'proposed' && IN_PART.test(sentence) ? 'accepted' : status;
}

/** The status that a text starts with. */
export function statusOfWord(text: string): StoredStatus | undefined {
  return LEADING.find(([, pattern]) => pattern.test(text))?.[0];
}

/** A template's "proposed | accepted | …", left as it was. */
export function isMenu(line: string): boolean {
  return line.split(/[|/]/).filter(statusOfWord).length > 2;
}

function withBadgesAsText(text: string): string {
  const badge = /!\[[^[\]]*\]\([^()]*\/badge\/status-([^-()]+)[^()]*\)/gi;
  return text.slice(0, GLANCE).replace(badge, (_, word: string) => word.replace(/_|%20/g, ' '));
}
