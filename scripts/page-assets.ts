import type { Plugin } from 'rolldown';

/** Gives the HTML export its script and style sheet as text. */
export function pageAssets(): Plugin {
  return { name: 'page-assets' };
}
