import { formatEntry } from '../../log/format.ts';
import { parseLog } from '../../log/log.ts';

/**
 * Puts an entry's free text back under its heading. Text that would not read back as the same notes, because it
 * would forge a field or hide what follows, goes into `Note` details instead.
 */
export function withNotes(entry: string, notes: string[]): string {
  if (notes.length === 0) return entry;
  const text = entry.replace('\n', () => `\n${notes.join('\n')}\n\n`);
  const [plain] = parseLog(Buffer.from(entry), 'it').entries;
  const { entries, unclosed, conflictLine } = parseLog(Buffer.from(text), 'it');
  const readBack = entries.map(({ fields, body }) => [fields, body.notes, body.repeatedKeys]);
  if (
    !plain ||
    (!unclosed && !conflictLine && JSON.stringify(readBack) === JSON.stringify([[plain.fields, notes, []]]))
  )
    return text;
  const details = notes.map((value) => ({ key: 'Note', value }));
  return formatEntry({ date: plain.date, title: plain.title, fields: [...plain.fields, ...details] });
}
