// Reads, checks and writes the catalogues: gettext's PO files, with ICU MessageFormat in each message.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { po } from 'gettext-parser';

const FOLDER = join(import.meta.dirname, '../../apps/web/languages');

export const languages = () => readdirSync(FOLDER).filter((name) => !name.includes('.'));
export const fileOf = (language, name = 'messages.po') => join(FOLDER, language, name);

/** Its entries, without the header. */
export function entriesOf(language) {
  const { translations } = po.parse(readFileSync(fileOf(language), 'utf8').replace(/^\ufeff/, ''));
  return Object.values(translations[''] ?? {}).filter(({ msgid }) => msgid !== '');
}

/** The values and tags that a message uses. */
const namesIn = (parts) =>
  parts.flatMap((part) => [
    ...(part.type === TYPE.literal || part.type === TYPE.pound ? [] : [part.value]),
    ...namesIn([
      ...(part.children ?? []),
      ...Object.values(part.options ?? {}).flatMap(({ value }) => value),
    ]),
  ]);

/** What is wrong with a translation, or null. */
export function faultIn(english, translation) {
  if (!translation) return 'has no translation';
  try {
    const [given, used] = [english, translation].map((each) =>
      [...new Set(namesIn(parse(each)))].sort().join(),
    );
    return given === used ? null : `must use the values {${given}}, and uses {${used}}`;
  } catch (error) {
    return `is not ICU MessageFormat: ${error.message}`;
  }
}

/** Writes a catalogue of just these messages, and keeps the translations and notes that it has. */
export function writeCatalogue(language, messages, known) {
  const old = new Map(known.map((entry) => [entry.msgid, entry]));
  const entries = [...messages].map(([msgid, paths]) => {
    const { msgstr = [''], comments } = old.get(msgid) ?? {};
    return [msgid, { msgid, msgstr, comments: { ...comments, reference: [...paths].join('\n') } }];
  });
  const headers = {
    Language: language,
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Transfer-Encoding': '8bit',
  };
  writeFileSync(
    fileOf(language),
    po.compile({ headers, translations: { '': Object.fromEntries(entries) } }, { foldLength: 0 }),
  );
}
