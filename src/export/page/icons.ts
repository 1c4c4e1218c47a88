import { svg } from './dom.ts';

const PATHS = {
  check: 'm5.5 12.5 4.5 4.5 8.5-9.5',
  cross: 'm7 7 10 10M17 7 7 17',
  search: 'M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0Zm-1.8 4.7L20 20',
  back: 'm14 6-6 6 6 6',
  link: 'm9.5 14.5 5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  theme: 'M20 14.2A8.3 8.3 0 0 1 9.8 4 8.3 8.3 0 1 0 20 14.2Z',
  filter: 'M4 7h16M7 12h10M10 17h4',
  graph: 'M3 4h6v6H3ZM3 14h6v6H3ZM15 9h6v6h-6ZM9 7h3v10H9M12 12h3',
  outside: 'M8 16 17 7M9 7h8v8',
};

export function icon(name: keyof typeof PATHS): SVGElement {
  return svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: PATHS[name] }));
}
