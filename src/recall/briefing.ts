import type { Decision } from '../decisions/decision.ts';
import { readLedger } from '../decisions/ledger.ts';
import { printable } from '../text/printable.ts';
import { plural, shorten } from '../text/words.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { readSituation } from './situation.ts';

export interface Briefing {
  /** Safe for a terminal, ending in a line feed, and within the budget. */
  readonly text: string;
  /** The decisions that the text holds, in its order. */
  readonly decisions: readonly Decision[];
  /** How many more are in force. */
  readonly omitted: number;
}

export const DEFAULT_BUDGET = 1500;
/** Prose takes about four bytes a token, but ids, paths and Asian scripts take about three. */
const BYTES_PER_TOKEN = 3;
/** The lengths to which a value is cut, tried in turn. */
const LENGTHS = [300, 100];

/** What someone who starts work here should know, in at most `budget` tokens. */
export function brief(workspace: Workspace, budget = DEFAULT_BUDGET): Briefing {
  const { decisions } = readLedger(workspace);
  const total = decisions.filter(({ isInForce }) => isInForce).length;
  const { taskLines, sections } = readSituation(workspace, decisions);
  const chosen = new Set<Decision>();
  let text = '';
  const fits = (more: string) => estimateTokens(text + more) <= budget;

  for (const line of taskLines.map((each) => toLine(each)))
    if (fits(line + footers(total, text + line)[1])) text += line;
  fill: for (const { heading, decisions } of sections) {
    let lead = `${text && '\n'}${heading}\n`;
    for (const decision of decisions()) {
      if (!decision.isInForce || chosen.has(decision)) continue;
      const rest = total - chosen.size - 1;
      const item = LENGTHS.map((length) => lead + describe(decision, length)).find((each) =>
        fits(each + footers(rest, each)[0]),
      );
      if (item === undefined) break fill;
      text += item;
      lead = '';
      chosen.add(decision);
    }
  }
  const omitted = total - chosen.size;
  const endings = total === 0 ? ['No decisions are in force.\n'] : footers(omitted, text);
  return { text: text + (endings.find(fits) ?? ''), decisions: [...chosen], omitted };
}

export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

function describe(decision: Decision, length: number): string {
  const { id, title, why, rejected, files } = decision;
  const values = {
    Why: why,
    Rejected: rejected,
    Files: files.join(', '),
    Forbids: decision.values('Forbid').join(', '),
  };
  const lines = Object.entries(values).map(([key, value]) => (value ? `  ${toLine(`${key}: ${value}`, length)}` : ''));
  return toLine(`- ${shorten(title, length)} (${id})`) + lines.join('');
}

function toLine(text: string, length = 600): string {
  return `${printable(shorten(text.replace(/\s+/g, ' '), length))}\n`;
}

/** What was left out and how to get it, in full and in short. */
function footers(omitted: number, after: string): [string, string] {
  if (omitted === 0) return ['', ''];
  const count = plural(omitted, 'decision in force is', 'decisions in force are');
  return [
    `${after && '\n'}${count} left out. Ask: decision why PATH, or decision why "QUESTION"\n`,
    `${omitted} left out: decision list\n`,
  ];
}
