import type { Status } from '../../decisions/status.ts';
import { element } from './dom.ts';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

export function statusBadge(status: Status): HTMLElement {
  return element('span', { class: `badge ${status}` }, capitalised(status));
}

/** The day of a date or an instant, in UTC as in the log. */
export function day(when: string | undefined): HTMLElement {
  const time = Date.parse(when ?? '');
  if (Number.isNaN(time)) return element('span', {}, when ?? 'Undated');
  return element('time', { datetime: when, title: when }, DAY.format(time));
}

export function count(number: number): string {
  return number.toLocaleString('en');
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
