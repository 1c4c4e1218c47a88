import { FUNCTION, type Statement, statementsOf } from './statements.ts';

/** Whether a failing `check --staged` fails the script. */
export type Enforcement = 'enforced' | 'absent' | 'unreachable' | 'swallowed';

const CALL = /\bdecision(?:\.cjs)?\s(?:.*\s)?check\s(?:.*\s)?--staged\b/;
const ONLY_PRINTS = /^(?:echo|printf|:)\s/;
const FAILS = /^(?:(?:exit|return)\b(?!\s+0\b)|false$)/;
/** `exec` with nothing but redirections goes on. */
const ENDS_SCRIPT = /^(?:exit\b|exec\s+(?!\d*[<>]))/;
const EXITS = /^exit\b(?!\s+0\b)/;
const COMMAND_NAME = /^(?:if\s+)?(?:!\s+)?(\S+)/;
const STRUCTURE = /^(?:then|fi|esac|[{}()])$/;

/**
 * Judges a shell script by reading it. Running it would run the user's other steps too: formatters, tests.
 * `stopsOnError` is for a script that is run with `sh -e`.
 */
export function judgeScript(script: string, stopsOnError = /^#!.*\s-\w*e/.test(script)): Enforcement {
  const statements = statementsOf(script);
  let verdict: Enforcement = 'absent';
  let [hasEnded, isStrict] = [false, stopsOnError];
  /** The functions that fail with the check, and whether they end the whole script then. */
  const checkers = new Map<string, boolean>();
  for (const [at, statement] of statements.entries()) {
    const { text, before, blocks } = statement;
    const exitsItself = checkers.get(COMMAND_NAME.exec(text)?.[1] ?? '');
    if (exitsItself !== undefined || (CALL.test(text) && !ONLY_PRINTS.test(text))) {
      const isBypassed = before === '||' && /^(?:true|:)$/.test(statements[at - 1]?.text ?? '');
      const owner = blocks.findLast((block) => block.startsWith(FUNCTION));
      const later = statements.slice(at + 1).filter((next) => !owner || next.blocks.includes(owner));
      if (hasEnded || isBypassed || blocks.includes('if false')) verdict = 'unreachable';
      else if (!exitsItself && !passesFailureOn(statement, later, isStrict)) verdict = 'swallowed';
      else if (!owner) return 'enforced';
      else {
        checkers.set(owner.slice(FUNCTION.length), exitsItself || later.some((next) => EXITS.test(next.text)));
        verdict = 'unreachable';
      }
    }
    if (/^set\s+(?:[-+]\w*e|[-+]o errexit)/.test(text)) isStrict = !text.includes('+');
    hasEnded ||= blocks.length === 0 && before === ';' && ENDS_SCRIPT.test(text);
  }
  return verdict;
}

function passesFailureOn(call: Statement, later: Statement[], isStrict: boolean): boolean {
  // An exit in a subshell ends only that, and the question moves on to what follows it.
  const subshellEnd = call.blocks.includes('(') ? later.findIndex(({ text }) => text === ')') : -1;
  const subshell = later[subshellEnd];
  if (subshell) return passesFailureOn(subshell, later.slice(subshellEnd + 1), isStrict);
  const failsLater = later.some(({ text }) => FAILS.test(text));
  if (/^(?:if|elif)\s/.test(call.text)) return failsLater;
  if (call.text.startsWith('!')) return false;
  const skipped = later.findIndex(({ before }) => before !== '&&');
  const rest = skipped === -1 ? [] : later.slice(skipped);
  const [{ before = ';', text = '' } = {}] = rest;
  if (before === '||') return /^(?:\{$|\w+=)/.test(text) ? failsLater : FAILS.test(text);
  if (before !== ';') return false;
  if (/\bexec\s/.test(call.text) || (isStrict && rest.length === later.length)) return true;
  const next = rest.find((statement) => statement.text !== '' && !STRUCTURE.test(statement.text))?.text;
  return next === undefined || next === 'exit' || (next.includes('$?') && failsLater);
}
