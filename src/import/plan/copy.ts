import type { Change } from '../../decisions/change.ts';
import type { Decision } from '../../decisions/decision.ts';
import type { Draft } from '../../decisions/draft.ts';
import { hashedId } from '../../log/derived-id.ts';
import type { Entry } from '../../log/entry.ts';
import { formatEntry } from '../../log/format.ts';
import { ID_PATTERN, isFixedKey } from '../../log/keys.ts';
import { TITLE_CHARACTERS } from '../../log/limits.ts';
import { comparable, shorten } from '../../text/words.ts';
import { NONE } from '../../workspace/active-task.ts';
import { sourceLabel } from '../imported.ts';
import { type NativeLog, remark } from '../incoming.ts';
import { withNotes } from './notes.ts';
import { attempt, type ImportReport } from './report.ts';
import { planStatus } from './status.ts';

/** The ids that this run has planned so far, each with its title. */
export type Copied = Map<string, string>;

/** Copies the decisions and changes of a log in our own format that ours lacks, with their ids and history. */
export function planCopy(draft: Draft, log: NativeLog, copied: Copied, report: ImportReport): void {
  const { file, ledger, isExport } = log;
  const placeOf = ({ line }: Entry) => ({ file: file.name, line: isExport ? null : line });
  const row = (decision: Decision, id: string) => ({
    id,
    date: decision.date ?? null,
    title: decision.title,
    status: decision.status,
    file: file.name,
  });
  const ids = assignIds(draft, ledger.decisions, copied);
  const held = new Map<Decision, Decision | undefined>();
  for (const [decision, id] of ids) {
    const { entry } = decision;
    if (draft.ledger.find(id) || copied.has(id)) held.set(decision, draft.ledger.find(id));
    else if (!isExport && !entry.date && !entry.value('Why')) {
      report.skipped.push(remark(file, `"${shorten(entry.title, 60)}" has neither a date nor a reason`, entry.line));
    } else if (attempt(report, placeOf(entry), () => copyDecision(draft, log, decision, ids))) {
      copied.set(id, entry.title);
      report.added.push(row(decision, id));
    }
  }

  const knownChanges = new Set(draft.ledger.changes.map(({ entry }) => entry.id));
  const touched = new Set<Decision | undefined>();
  const idHere = (id: string) => ids.get(ledger.find(id) as Decision) ?? id;
  for (const change of ledger.changes) {
    const { entry, verb, targetId = '' } = change;
    if (knownChanges.has(entry.id) || copied.has(entry.id)) continue;
    const isOrphan = !draft.ledger.find(idHere(targetId)) && !copied.has(idHere(targetId));
    const problem =
      verb === 'waive'
        ? 'a waiver holds only in its own repository'
        : (change.skipped ?? (isOrphan ? 'it changes no imported decision' : undefined));
    if (problem) report.skipped.push({ ...placeOf(entry), message: problem });
    else if (attempt(report, placeOf(entry), () => copyChange(draft, change, idHere))) {
      copied.set(entry.id, entry.title);
      touched.add(ledger.find(targetId));
    }
  }

  for (const [decision, ours] of held) {
    const isReplaced = decision.successors.some((successor) => !held.has(successor));
    const byHand =
      ours &&
      decision.changes.length + decision.successors.length === 0 &&
      planStatus(draft, ours, decision.status, `${file.name} says so`);
    if (ours && (byHand || isReplaced || touched.has(decision))) report.changed.push(row(decision, ours.id));
    else report.unchanged++;
  }
}

/** An id is kept unless another decision has it. Its substitute is derived, so that a second run finds it again. */
function assignIds({ ledger }: Draft, decisions: Decision[], copied: Copied): Map<Decision, string> {
  const used = new Set<string>();
  return new Map(
    decisions.map((decision) => {
      const title = comparable(decision.entry.title);
      const isFree = (id: string) =>
        !used.has(id) && comparable(ledger.find(id)?.entry.title ?? copied.get(id) ?? title) === title;
      let { id } = decision;
      for (let turn = 0; !isFree(id); turn++)
        id = hashedId(`${decision.id}\n${title}\n${used.has(decision.id) ? decision.entry.start : 0}\n${turn}`);
      used.add(id);
      return [decision, id];
    }),
  );
}

function copyDecision(
  draft: Draft,
  { file, isExport }: NativeLog,
  decision: Decision,
  ids: Map<Decision, string>,
): string {
  const { entry, supersedes: old } = decision;
  const { notes } = entry.body;
  const ownText = entry.fields.find(({ key }) => !isFixedKey(key) && key !== 'Status')?.value;
  const defaults = {
    Task: NONE,
    Head: NONE,
    Why: notes.join(' ') || ownText || entry.title,
    Evidence: isExport ? '' : file.name,
    Source: sourceLabel(file.name),
  };
  const fields = [
    // A `Supersedes` that matched nothing there must not match something here.
    ...entry.fields.flatMap((field) => {
      if (field.key === 'Supersedes') return old ? [] : { ...field, key: 'Source-Supersedes' };
      return field.key === 'Id' ? [] : field;
    }),
    ...Object.entries(defaults).flatMap(([key, value]) => (entry.value(key) === undefined ? { key, value } : [])),
  ];
  const supersedes = old && { title: old.entry.title, id: ids.get(old) ?? old.id };
  const id = draft.record({
    id: ids.get(decision),
    title: shorten(entry.title, TITLE_CHARACTERS),
    date: entry.date ?? null,
    supersedes,
    fields,
  });
  draft.entries.push(withNotes(draft.entries.pop() ?? '', notes));
  return id;
}

function copyChange(draft: Draft, { entry, time }: Change, idHere: (id: string) => string): boolean {
  const anyId = new RegExp(ID_PATTERN, 'gi');
  const fields = [
    ...entry.fields.map(({ key, value }) => ({ key, value: key === 'Change' ? value.replace(anyId, idHere) : value })),
    { key: 'Id', value: entry.id },
    { key: 'Recorded', value: `${new Date(time).toISOString()} by unknown` },
  ];
  draft.entries.push(
    withNotes(formatEntry({ date: entry.date, title: entry.title.replace(anyId, idHere), fields }), entry.body.notes),
  );
  return true;
}
