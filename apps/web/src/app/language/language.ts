import type { Catalogue } from '@rollbook/messages';
import { storage } from '../../api/storage.js';
import { speak } from '../../api/words.js';
import { storedWords, storeWords, type Part } from './stored.js';

const KEY = 'rollbook.language';

/** Where each language's catalogue is. The build lists them in the page. */
const FILES = JSON.parse(document.getElementById('languages')?.textContent ?? '{}') as Readonly<
  Partial<Record<string, Record<Part, string>>>
>;

export const LANGUAGES: readonly string[] = ['en', ...Object.keys(FILES)];

const languageOf = (locale: string): string | undefined =>
  [locale, locale.split('-')[0]!].find((each) => LANGUAGES.includes(each));

/** The player's choice, or else the first of the browser's languages that Rollbook speaks. */
export const LANGUAGE =
  [storage.getItem(KEY) ?? '', ...navigator.languages].map(languageOf).find(Boolean) ?? 'en';

/** With the browser's region, since Mexico and Argentina write numbers differently. */
const LOCALE = navigator.languages.find((each) => languageOf(each) === LANGUAGE) ?? LANGUAGE;

/** Rejects, and changes nothing, if the language cannot be fetched. */
export async function chooseLanguage(language: string): Promise<void> {
  await Promise.all(
    Object.values(FILES[language] ?? {}).map(async (url) => (await fetch(url)).json() as unknown),
  );
  storage.setItem(KEY, language);
  location.reload();
}

/** With no server, the words that were last stored will do, though they may be an earlier release's. */
async function fetchPart(part: Part): Promise<Catalogue> {
  const url = FILES[LANGUAGE]?.[part];
  try {
    const catalogue = url ? ((await (await fetch(url)).json()) as Catalogue) : {};
    storeWords(part, { locale: LOCALE, catalogue }).catch(() => {});
    return catalogue;
  } catch {
    const stored = await storedWords(part).catch(() => undefined);
    return stored?.locale === LOCALE ? stored.catalogue : {};
  }
}

const catalogue: Catalogue = {};
const asked: Partial<Record<Part, Promise<void>>> = {};

/** Resolves once that part is spoken. It never fails: what does not come stays English. */
export function learn(part: Part): Promise<void> {
  return (asked[part] ??= fetchPart(part).then((more) => speak(LOCALE, Object.assign(catalogue, more))));
}
