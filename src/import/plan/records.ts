import type { Decision } from '../../decisions/decision.ts';
import type { Draft } from '../../decisions/draft.ts';
import type { Status } from '../../decisions/status.ts';
import { AMENDED } from '../../log/keys.ts';
import { compareText } from '../../text/sorted.ts';
import { SOURCE_ID, sourceLabel } from '../imported.ts';
import { type Incoming, remark } from '../incoming.ts';

import { matchRecords } from './match.ts';
import { attempt, type ImportReport } from './report.ts';
import { planStatus } from './status.ts';
import { findSuccessors, type Member } from './succession.ts';

const SOURCE_STATUS = 'Source-Status';

/** Plans the records that the log lacks, oldest first, then the supersessions and statuses that it has not seen. */
export function planRecords(draft: Draft, root: string, records: Incoming[], report: ImportReport): void {
  const matches = matchRecords(draft.ledger, root, records);
  const members = records
    .map((record): Member => {
      const decision = matches.get(record);
      return {
        record,
        decision,
        id: decision?.id ?? record.id,
        file: record.file.name,
        title: record.title,
        number: record.number,
      };
    })
    .sort((left, right) => compareText(left.record?.date ?? '', right.record?.date ?? ''));
  const successors = findSuccessors(draft.ledger, members, report.warnings);
  const inLog = planNew(draft, members, successors, report);

  const statuses = new Map<Member, Status | undefined>();
  for (const [old, next] of successors) {
    const isWaiting = (next.record ?? next.decision)?.status === 'proposed' && !next.decision?.isInForce;
    if (inLog(next) && !isWaiting && old.decision?.status !== 'superseded') statuses.set(old, 'superseded');
  }
  for (const member of members) {
    const { record, decision } = member;
    if (!record || !decision) continue;
    statuses.set(member, followSource(draft, record, decision, statuses.get(member), report));
    if (!statuses.get(member)) report.unchanged++;
  }
  for (const member of new Set([...members, ...statuses.keys()])) {
    const { id = '', title, file, record, decision } = member;
    const status = statuses.get(member) ?? (decision ? undefined : record?.status);
    if (status && inLog(member))
      report[decision ? 'changed' : 'added'].push({
        id,
        date: decision?.date ?? record?.date ?? null,
        title,
        status,
        file,
      });
  }
}

/** Writes the new records and links. Returns a test for whether a member is in the log after that. */
function planNew(draft: Draft, members: Member[], successors: Map<Member, Member>, report: ImportReport) {
  const written = new Set<Member>();
  const inLog = (member: Member) => member.decision !== undefined || written.has(member);
  const asTarget = ({ decision, id = '', title }: Member) => decision ?? { id, title };
  const predecessors = new Map([...successors].reverse().map(([old, next]) => [next, old]));
  const unlinked = new Map(successors);
  for (const member of members) {
    const { record } = member;
    if (!record || member.decision) continue;
    const { file, line, title, date, status, facts, number, deprecationReason } = record;
    const old = predecessors.get(member);
    const supersedes = old && inLog(old) ? asTarget(old) : undefined;
    const fields = number && (line !== null || /^dec-/.test(number)) ? [{ key: SOURCE_ID, value: number }] : [];
    const cited = { evidence: facts.evidence || file.name, source: sourceLabel(file.name) };
    member.id = attempt(report, { file: file.name, line }, () =>
      draft.record({ ...facts, ...cited, id: record.id, title, date, status, supersedes, fields }),
    );
    if (member.id === undefined) continue;
    written.add(member);
    if (old && supersedes) unlinked.delete(old);
    if (status === 'deprecated' && deprecationReason) {
      attempt(report, { file: file.name, line }, () =>
        draft.change({ verb: 'deprecate', target: asTarget(member), reason: deprecationReason }),
      );
    }
  }
  for (const [old, next] of unlinked) {
    const isPending =
      old.decision &&
      (next.decision?.supersedes === old.decision ||
        old.decision.changes.some(({ successorId }) => successorId === next.id));
    if (!inLog(old) || !inLog(next) || isPending) continue;
    draft.change({
      verb: 'supersede',
      target: asTarget(old),
      successor: asTarget(next),
      reason: `imported from ${old.record ? old.file : next.file}`,
    });
  }
  return inLog;
}

/** Brings a decision up to its source, and returns its new status if it gets one. `linked` is what a link gave it. */
function followSource(
  draft: Draft,
  record: Incoming,
  target: Decision,
  linked: Status | undefined,
  report: ImportReport,
) {
  const { file, line, facts, deprecationReason } = record;
  const word = facts.source_status ?? '';
  const reason = deprecationReason?.slice(0, 10_000) || `${file.name} now says: ${word || record.status}`;
  // Taking the status line away from a proposal does not accept it.
  const status =
    linked ?? (word || record.status !== 'accepted' ? planStatus(draft, target, record.status, reason) : undefined);
  if (word === '' || word === target.value(SOURCE_STATUS)) return status;
  if (status) draft.change({ verb: 'amend', target, reason, fields: [{ key: AMENDED + SOURCE_STATUS, value: word }] });
  else if (target.isInForce && record.status === 'proposed') {
    report.warnings.push(
      remark(
        file,
        `it now says "${word}", but an accepted decision cannot go back; to retire it: decision deprecate ${target.id}`,
        line,
      ),
    );
  } else if (
    target.isRetired &&
    (record.status === 'accepted' || record.status === 'proposed') &&
    target.entry.value('Status') === target.status
  ) {
    report.warnings.push(
      remark(
        file,
        `it now says "${word}", but ${target.id} is ${target.status}, which is final; record it anew: decision add`,
        line,
      ),
    );
  }
  return status;
}
