import { join } from 'node:path';
import { type Plugin, rolldown } from 'rolldown';
import { licenceNotices } from './licences.ts';

const MODULE = 'virtual:page-assets';
const PAGE = join(import.meta.dirname, '../src/export/page');
const STYLE_SHEETS = ['theme', 'frame', 'list', 'detail', 'prose', 'graph', 'narrow'];

/** Gives the HTML export its script and style sheet as text, with the licences of the libraries in that script. */
export function pageAssets(): Plugin {
  return {
    name: 'page-assets',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const bundle = await rolldown({ input: join(PAGE, 'main.ts'), platform: 'browser' });
      const [{ code, moduleIds }] = (await bundle.generate({ format: 'iife', minify: true })).output;
      const sheets = STYLE_SHEETS.map((name) =>
        this.fs.readFile(join(PAGE, `styles/${name}.css`), { encoding: 'utf8' }),
      );
      const assets = {
        // Either of these would change where the HTML parser ends the script.
        SCRIPT: code.replace(/<(?=!--|\/?script)/gi, '\\x3c'),
        STYLE: (await Promise.all(sheets)).join(''),
        LICENCES: licenceNotices(moduleIds),
      };
      // A browser turns CRLF into LF before it compares the text with its hash.
      return Object.entries(assets)
        .map(([name, text]) => `export const ${name} = ${JSON.stringify(text.replaceAll('\r\n', '\n'))};`)
        .join('\n');
    },
  };
}
