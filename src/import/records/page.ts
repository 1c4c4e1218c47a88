import { type Block, readBlocks } from '../markdown/blocks.ts';
import { splitDocument } from '../markdown/document.ts';
import { squeeze } from '../markdown/inline.ts';
import { findDate } from './dates.ts';
import type { Fields } from './fields.ts';
import { fieldNamed, readLabel } from './labels.ts';

/** A file, parsed once for whichever reader takes it. */
export interface Page {
  path: string;
  frontMatter: Fields;
  blocks: Block[];
}

export function readPage(path: string, text: string): Page {
  const { frontMatter, body } = splitDocument(path, text);
  const fields: Fields = {};
  for (const [key, value] of frontMatter) {
    const field = fieldNamed(key.replace(/([a-z])([A-Z])/g, '$1 $2'));
    if (!field || value.trim() === '') continue;
    fields[field] ??= [];
    fields[field].push({ kind: 'text', text: squeeze(value), line: 1, depth: 0 });
  }
  return { path, frontMatter: fields, blocks: readBlocks(body, standsAlone) };
}

function standsAlone(line: string): boolean {
  // A wrapped sentence may begin a line with "reason:" or a date; a field begins with a capital or a mark.
  if (/^[a-z]/.test(line)) return /^(?:title|status|date|deciders|tags):/.test(line);
  if (/^(?:\||Super[sc]ee?de[sd] |Amend(?:s|ed by) )/.test(line) || readLabel(line)) return true;
  const date = findDate(line.slice(0, 60));
  return date !== undefined && date.start <= 3 && /^(?:[\]:*]| [—–|-] | \[| DECISION)/.test(line.slice(date.end));
}
