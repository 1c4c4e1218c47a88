import { SENTENCE_END } from '../candidates/support/sentences.ts';
import {
  CHOICES,
  CODE_DETAIL,
  FAR_REACHING,
  INSTRUCTION,
  LEANS_ON_CONTEXT,
  MAY_STATE_CHOICE,
  NAMED_TOOL,
  PLAIN_REASON,
  PROPER_NAME,
  REASON_LINK,
  REASON_SENTENCE,
  ROUTINE,
  UNDECIDED,
} from './cues.ts';
import { type Statement, unwrap } from './statement.ts';

/** Under this, more finds were routine changes than choices. */
const WEAKEST = 5;
const LONGEST_SENTENCE = 400;
const LONGEST_QUOTE = 900;
const SENTENCES_READ = 40;

interface Sentence {
  text: string;
  start: number;
  end: number;
}

/** The strongest passage of a commit message that states both a choice and its reason. */
export function findChoice(message: string): Statement | undefined {
  if (!MAY_STATE_CHOICE.test(message)) return undefined;
  const sentences = proseSentences(message);
  const choices = sentences.flatMap((_, at) => choiceAt(message, sentences, at) ?? []);
  if (choices.length === 0) return undefined;
  const subject = sentences[0]?.text ?? '';
  const handicap = (ROUTINE.test(subject) ? 3 : 0) + (CODE_DETAIL.test(withoutPrefix(subject)) ? 1 : 0);
  return choices
    .map((choice) => ({ ...choice, strength: choice.strength - handicap }))
    .filter(({ strength }) => strength >= WEAKEST)
    .sort((one, other) => other.strength - one.strength)[0];
}

/** "Use X because Y" as its choice and its reason. */
export function splitReason(sentence: string): [choice: string, reason: string | undefined] {
  const trim = (text: string) => text.replace(/^[\s,;]+|[\s,;:(.—-]+$/g, '');
  const link = REASON_LINK.exec(sentence);
  if (link && link.index > 0) {
    // "Y, so we use X" names the choice last.
    const rest = sentence.slice(link.index + 'so '.length);
    const isPurpose =
      /^we (?:can|could|do not|don't|won't|no longer|never|avoid)\b/.test(rest) ||
      statesChoice(sentence.slice(0, link.index));
    if (/^so we$/i.test(link[0]) && !isPurpose) return [trim(rest), trim(sentence.slice(0, link.index))];
    const reason = sentence.slice(link.index).replace(/^(?:because(?! of)|since|as)\b/i, '');
    return [trim(sentence.slice(0, link.index)), trim(reason)];
  }
  // "Since Y, use X" and "Y, so use X".
  const [, reason, choice] = (link ? /^(.+?), (.+)$/ : /^(.+?), so (?!far|much|many)(.+)$/).exec(sentence) ?? [];
  if (reason && choice) return [trim(choice), trim(reason)];
  const [, before, after] = /^(.{15,}?)(?:: |; | [—–-] )(.{15,})$/.exec(sentence) ?? [];
  return before && after && !INSTRUCTION.test(after) ? [before, trim(after)] : [trim(sentence), undefined];
}

export function statesChoice(text: string): boolean {
  return CHOICES.some(([cue]) => cue.test(text));
}

function choiceAt(message: string, sentences: Sentence[], at: number): Statement | undefined {
  const sentence = sentences[at];
  if (!sentence || !MAY_STATE_CHOICE.test(sentence.text)) return undefined;
  const text = withoutPrefix(sentence.text);
  if (!statesChoice(text)) return undefined;
  const [decision, ownReason] = splitReason(text);
  const sureness = CHOICES.find(([cue]) => cue.test(decision))?.[1];
  if (!sureness || UNDECIDED.test(decision) || !standsAlone(decision)) return undefined;
  const reason = ownReason ? sentence : reasonNear(sentences, at);
  if (!reason) return undefined;
  const quote = message.slice(Math.min(sentence.start, reason.start), Math.max(sentence.end, reason.end));
  if (quote.length > LONGEST_QUOTE) return undefined;
  const signs: [holds: boolean, weight: number][] = [
    [at === 0, 1],
    [PLAIN_REASON.test(reason.text), at > 0 && ownReason ? 2 : 1],
    [FAR_REACHING.test(unwrap(quote)), 1],
    [PROPER_NAME.test(decision), 1],
    [NAMED_TOOL.test(decision), 1],
    [CODE_DETAIL.test(decision), -2],
    [ROUTINE.test(unwrap(quote)), -2],
  ];
  const strength = signs.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), sureness);
  return { quote, decision, rationale: ownReason ?? reason.text, strength };
}

/** A subject is explained by the first lines of the body; any other sentence by a neighbour. */
function reasonNear(sentences: Sentence[], at: number): Sentence | undefined {
  if (at > 0)
    return [sentences[at + 1], at > 1 ? sentences[at - 1] : undefined].find(
      (other) => other && REASON_SENTENCE.test(other.text),
    );
  const body = sentences.slice(1, 4).filter(({ text }) => !INSTRUCTION.test(text) && !text.endsWith('?'));
  // "Replace Moment with Luxon. Moment adds 60 kB": a remark on one of the options is the reason, with no word to say so.
  const options = /\b(?:from|to|with|over|of|than|[Rr]eplace|[Dd]rop|[Uu]se|[Aa]dopt) ([\w.+#-]{3,})/g;
  const names = [...(sentences[0]?.text.matchAll(options) ?? [])].map(([, name]) => `${name} `.toLowerCase());
  const isRemark = (text: string) => names.some((name) => name !== 'the ' && text.toLowerCase().startsWith(name));
  return body.find(({ text }) => REASON_SENTENCE.test(text) || REASON_LINK.test(text) || isRemark(text));
}

/** "Use that instead" means nothing in a list of decisions, and nor does a subject that was cut short. */
export function standsAlone(decision: string): boolean {
  return decision.includes(' ') && !LEANS_ON_CONTEXT.test(decision);
}

/** Without "feat(api): ", "[core] ", a list mark or a pull request's number. */
function withoutPrefix(sentence: string): string {
  return sentence.replace(/^(?:[-*+] +|\[[^\]]*\] *|[\w./-]+(?:\([^)]*\))?!?: +)+/, '').replace(/ \(#\d+\)$/, '');
}

export function proseSentences(message: string): Sentence[] {
  const sentences: Sentence[] = [];
  let start = 0;
  for (const { index, 0: gap } of `${message}\n\n`.matchAll(SENTENCE_END)) {
    const written = message.slice(start, index).trimEnd();
    const isProse =
      written.length <= LONGEST_SENTENCE && !/^\s*(?:[>#|$]|```|Merge |[\w-]+-by:)|[{};=]$/m.test(written);
    if (isProse && written !== '') sentences.push({ text: unwrap(written), start, end: start + written.length });
    start = index + gap.length;
    if (sentences.length === SENTENCES_READ) break;
  }
  return sentences;
}
