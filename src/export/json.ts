import { decisionJson } from '../decisions/json.ts';
import type { Ledger } from '../decisions/ledger.ts';
import type { Entry } from '../log/entry.ts';
import { printableJson } from '../text/printable.ts';

export const EXPORT_FORMAT = 'decision-log';
export const EXPORT_VERSION = 1;

/**
 * The log as JSON, one item a line. `decisions` is for other programs: what stands now, as `list --json` gives it.
 * `entries` is what `import` reads: every record and change as it was written, so that history survives too.
 */
export function exportJson({ decisions, log }: Ledger): string {
  const members = [
    `"format": "${EXPORT_FORMAT}"`,
    `"version": ${EXPORT_VERSION}`,
    `"decisions": ${arrayOf(decisions, decisionJson)}`,
    `"entries": ${arrayOf(log.entries, entryJson)}`,
  ];
  return `{\n  ${members.join(',\n  ')}\n}\n`;
}

function entryJson({ date, title, fields, body }: Entry) {
  return { date: date ?? null, title, fields, notes: body.notes };
}

function arrayOf<Item>(items: readonly Item[], toJson: (item: Item) => unknown): string {
  return items.length === 0 ? '[]' : `[\n    ${items.map((item) => printableJson(toJson(item))).join(',\n    ')}\n  ]`;
}
