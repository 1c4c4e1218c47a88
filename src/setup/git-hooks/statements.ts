/** One simple command of a shell script, or one bracket. */
export interface Statement {
  /** Without quotes, comments, or a leading `then` or `do`. */
  text: string;
  /** What joins it to the one before: `;` (a new line too), `&&`, `||`, `|` or `&`. */
  before: string;
  /** What opened each block that it stands in: `if …`, `for …`, `function NAME`, `{`, `(`. */
  blocks: string[];
}

/** How the block of a function starts, however it was declared. */
export const FUNCTION = 'function ';

/** The text of a here-document, which is not run. */
const HERE_TEXT = /(?<!<)(<<-?[ \t]*['"\\]?(\w+).*)\r?\n[\s\S]*?^\t*\2$/gm;
const FUNCTION_HEAD = /^[ \t]*(?:function[ \t]+(?=[\w-]+\s*[({])|(?=[\w-]+[ \t]*\(\)))([\w-]+)[ \t]*(?:\(\))?\s*\{/gm;
const INERT = /\\\r?\n|\\.|"(?:[^"\\]|\\.)*"|'[^']*'|\$\([^()]*\)|(?<![^\s;])#[^\n]*|\d*>&[\d-]|&>|\(\)/gs;
const SEPARATOR = /(&&|\|\||[;&|\n()]|(?<!\S)\{(?!\S))/;
const OPENS = /^(?:(?:if|case|for|while|until|function)\s|[{(]$)/;
const CLOSES = /^(?:fi|esac|done|\})(?:\s|$)/;

/** Splits a script far enough to follow an exit status through it. An empty statement ends the list. */
export function statementsOf(script: string): Statement[] {
  const statements: Statement[] = [];
  let [before, blocks] = [';', [] as string[]];
  for (const part of script
    .replace(HERE_TEXT, '$1')
    .replace(FUNCTION_HEAD, `${FUNCTION}$1;`)
    .replace(INERT, defuse)
    .split(SEPARATOR)) {
    const text = part.trim().replace(/^(?:then|else|do)(?:\s+|$)/, '');
    if (/^[;&|]/.test(text)) before = text;
    else if (text !== '') {
      // A lone `)` also ends the pattern of a `case`.
      if (CLOSES.test(text) || (text === ')' && blocks.at(-1) === '(')) blocks = blocks.slice(0, -1);
      statements.push({ text, before, blocks });
      if (OPENS.test(text)) blocks = [...blocks, text];
      before = ';';
    }
  }
  return [...statements, { text: '', before, blocks }];
}

/** Keeps the words of a quoted part, and drops what would read as syntax. */
function defuse(part: string): string {
  return part.startsWith('#') ? '' : part.replace(/[\\"';&|(){}\r\n]/g, '');
}
