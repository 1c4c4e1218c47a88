import { button, element } from './dom.ts';
import { icon } from './icons.ts';
import { outsideLink } from './markdown.ts';
import { site } from './store.ts';

export function masthead(search: HTMLInputElement, filterToggle: HTMLElement): HTMLElement {
  return element(
    'header',
    { class: 'masthead' },
    element(
      'h1',
      {},
      element('a', { href: '#' }, element('span', { class: 'logo' }, icon('check')), element('bdi', {}, site.name)),
      element('span', {}, ' Decisions'),
    ),
    element('label', { class: 'search' }, icon('search'), search, element('kbd', { 'aria-hidden': 'true' }, '/')),
    filterToggle,
    element(
      'div',
      { class: 'actions' },
      site.url && outsideLink(site.url, 'Repository', icon('outside')),
      button({ class: 'button square', 'aria-label': 'Switch between light and dark' }, switchTheme, icon('theme')),
    ),
  );
}

function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
}
