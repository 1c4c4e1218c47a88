import { unquote } from '../log/value.ts';

export interface Alternative {
  option: string;
  reason_rejected: string;
}

const QUOTED_OPTION = /^("(?:[^"\\]|\\.)*")(?:: |$)/s;

/** `option: reason`, with the option as a JSON string where it could be mistaken. */
export function formatAlternative({ option, reason_rejected }: Alternative): string {
  const name = option.includes(': ') || option.startsWith('"') ? JSON.stringify(option) : option;
  return reason_rejected === '' ? name : `${name}: ${reason_rejected}`;
}

export function parseAlternative(text: string): Alternative {
  const [label = '', quoted = ''] = QUOTED_OPTION.exec(text) ?? [];
  const option = unquote(quoted);
  if (option !== undefined) return { option, reason_rejected: text.slice(label.length) };
  const colon = text.indexOf(': ');
  if (colon === -1) return { option: text, reason_rejected: '' };
  return { option: text.slice(0, colon), reason_rejected: text.slice(colon + 2) };
}

/** The alternatives as the text of `Rejected`, which is where people and scripts look for them. */
export function describeAlternatives(alternatives: Alternative[]): string {
  return alternatives
    .map(({ option, reason_rejected }) => [option, reason_rejected].filter(Boolean).join(': '))
    .join('; ');
}
