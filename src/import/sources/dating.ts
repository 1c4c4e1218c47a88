import { dirname } from 'node:path';
import { readLeadingDate } from '../../log/date.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Incoming } from '../incoming.ts';
import { CommitDates } from './commit-dates.ts';

const FORTNIGHT = 14 * 24 * 60 * 60 * 1000;

/** Gives each record its own date, else that of the commit that added it, else none. Never today's. */
export function settleDates({ env }: Workspace, records: Incoming[]): void {
  const commits = new CommitDates(env);
  const orders = dayOrders(records);
  for (const record of records) {
    const spelt = record.date;
    const own = readLeadingDate(spelt ?? '');
    const [order, other] = orders.get(dirname(record.file.path)) ?? [];
    record.date =
      own?.date ?? (order !== undefined && other === undefined ? own?.readings?.[order] : undefined) ?? null;
    if (record.date) continue;
    const added = commits.dateOf(record.file.path, record.line);
    const near = own?.readings?.filter(
      (reading) => Math.abs(Date.parse(reading) - Date.parse(added ?? '')) < FORTNIGHT,
    );
    record.date = near?.[0] ?? added ?? null;
    if (own?.readings && near?.length === 0) {
      record.doubts.push(
        `the date ${spelt} could be ${own.readings.join(' or ')}; it gets ${added ? `its commit's, ${added}` : 'none'}`,
      );
    }
  }
}

/** For each folder, the ways round that its plain dates such as 25/03/2021 are written: 0 day first, 1 month first. */
function dayOrders(records: Incoming[]): Map<string, Set<0 | 1>> {
  const orders = new Map<string, Set<0 | 1>>();
  for (const { file, date } of records) {
    const [, first, second] = /^(\d\d?)[/-](\d\d?)[/-]/.exec(date ?? '') ?? [];
    if (Number(first) > 12 === Number(second) > 12) continue;
    const folder = dirname(file.path);
    orders.set(folder, (orders.get(folder) ?? new Set()).add(Number(first) > 12 ? 0 : 1));
  }
  return orders;
}
