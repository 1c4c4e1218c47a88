import { findObjection } from './check.ts';
import { isContent, isVerb } from './clauses.ts';
import { detectLanguage, tokenise } from './tokens.ts';

/** A title is free text, and may only name the topic. But "Use Redis" cannot head "Do not use Redis". */
export function contradicts(title: string, decision: string): boolean {
  const kind = findObjection(title, decision)?.kind;
  const first = tokenise(title, detectLanguage(decision)).find(isContent);
  return kind === 'negation-added' || (kind === 'negation-dropped' && first !== undefined && isVerb(first));
}
