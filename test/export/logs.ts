import { formatEntry } from '../../src/log/format.ts';

export const idOf = (number) => `dec-${number.toString(16).padStart(8, '0')}`;

/** An entry in the writer's own shape. A list repeats its key. */
export function entry(id, title, { date = '2026-03-02', by = 'platform team', ...more } = {}) {
  const all = {
    Task: 'none',
    Head: 'none',
    Why: 'a reason',
    Id: id,
    Recorded: `${date}T10:00:00.000Z by ${by}`,
    ...more,
  };
  const fields = Object.entries(all).flatMap(([key, values]) => [values].flat().map((value) => ({ key, value })));
  return `\n${formatEntry({ date, title, fields })}`;
}

/** `length` decisions, each of which supersedes the one before. */
export function chain(length) {
  const step = (_, at) => entry(idOf(at), `Step ${at}`, at === 0 ? {} : { Supersedes: idOf(at - 1) });
  return Array.from({ length }, step).join('');
}

export const HEAD = '47723904109b4ab9a6db6d3065ee640ef17fa2ab';

/** Every status, an amendment, and two decisions that one replaced. */
export const SHOP = [
  entry(idOf(1), 'Use MySQL', { Tag: 'database', Task: 't-1' }),
  entry(idOf(2), 'Queue in Redis', { Task: 't-12' }),
  entry(idOf(3), 'Offer SOAP', { Status: 'deprecated' }),
  entry(idOf(4), 'Use PostgreSQL', {
    Why: 'transactions',
    Head: HEAD,
    Supersedes: idOf(1),
    Alternative: 'MongoDB: no joins',
    Files: '`src/orders/`, `migrations/*.sql`',
    Tag: 'Database',
    Task: 't-1',
  }),
  entry(idOf(5), 'Cache the café menu', { Why: 'spares PostgreSQL', Files: '`src/orders-old/menu.ts`', Task: 't-12' }),
  entry(idOf(6), 'Shard by region', { Status: 'proposed', Supersedes: idOf(4) }),
  entry(idOf(7), 'Supersede', { Change: `supersede ${idOf(2)} by ${idOf(4)}`, date: '2026-03-03' }),
  entry(idOf(8), 'Amend', { Change: `amend ${idOf(4)}`, 'New-Why': '**one** commit', date: '2026-03-04', by: 'codex' }),
].join('');
