import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { entriesOf, fileOf, languages } from '../../scripts/messages/catalogues.mjs';

const ROOT = join(import.meta.dirname, '../..');

/** Of the rules, the menu shows only the names of the presets. */
const NOT_ON_THE_MENU = /^libs\/rules\/(?!.*(presets|wording|wimpout\/rules)\.ts)/;

/** The source files that the menu needs. */
function filesOfFirstPage(bundle) {
  const chunks = new Set(
    Object.values(bundle).filter(({ facadeModuleId }) =>
      /(index\.html|pages.home\.ts)$/.test(facadeModuleId),
    ),
  );
  for (const chunk of chunks) for (const name of chunk.imports) chunks.add(bundle[name]);
  return new Set(
    [...chunks].flatMap(({ moduleIds }) => moduleIds.map((id) => relative(ROOT, id).replaceAll('\\', '/'))),
  );
}

/** A description is looked up by its English, like any other text. */
const descriptionsIn = (language) =>
  ['farkle', 'wimpout'].map((game) =>
    [join(ROOT, `libs/rules/src/${game}/description.txt`), fileOf(language, `${game}.txt`)].map((path) =>
      readFileSync(path, 'utf8').trim(),
    ),
  );

/** Writes each catalogue in two parts, the menu's and the rest, and lists them in the page. */
export const catalogues = {
  name: 'catalogues',
  enforce: 'post',
  generateBundle(_, bundle) {
    const page = bundle['index.html'];
    if (!page) return;
    const early = filesOfFirstPage(bundle);
    const urls = languages().map((language) => {
      const parts = { first: [], rest: descriptionsIn(language) };
      for (const { msgid, msgstr, comments } of entriesOf(language)) {
        const isEarly = comments?.reference
          ?.split(/\s+/)
          .some((path) => early.has(path) && !NOT_ON_THE_MENU.test(path));
        if (msgstr[0]) parts[isEarly ? 'first' : 'rest'].push([msgid, msgstr[0]]);
      }
      const emitted = Object.entries(parts).map(([part, pairs]) => {
        const source = JSON.stringify(Object.fromEntries(pairs));
        const file = this.emitFile({ type: 'asset', name: `language-${language}-${part}.json`, source });
        return [part, `/${this.getFileName(file)}`];
      });
      return [language, Object.fromEntries(emitted)];
    });
    const list = `<script type="application/json" id="languages">${JSON.stringify(Object.fromEntries(urls))}</script>`;
    page.source = page.source.replace('</head>', `${list}</head>`);
  },
};
