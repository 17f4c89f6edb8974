// Brings each language's catalogue up to date with the source. A folder with no catalogue gets an empty one.
// With --check, it writes nothing. Either way it lists what is missing or wrong, and fails if anything is.
import { existsSync } from 'node:fs';
import { entriesOf, faultIn, fileOf, languages, writeCatalogue } from './messages/catalogues.mjs';
import { messagesIn, straysIn } from './messages/extract.mjs';

const messages = messagesIn();
const faults = straysIn();
for (const language of languages()) {
  if (!process.argv.includes('--check'))
    writeCatalogue(language, messages, existsSync(fileOf(language)) ? entriesOf(language) : []);
  const entries = new Map(entriesOf(language).map((entry) => [entry.msgid, entry]));
  for (const [id, paths] of messages) {
    const entry = entries.get(id);
    const moved = entry && entry.comments?.reference !== [...paths].join('\n');
    const fault = faultIn(id, entry?.msgstr[0]) ?? (moved && 'has moved: run npm run messages');
    if (fault) faults.push(`${language}: "${id}" ${fault}`);
  }
  for (const id of entries.keys())
    if (!messages.has(id)) faults.push(`${language}: "${id}" is no longer used`);
  for (const name of ['farkle.txt', 'wimpout.txt'])
    if (!existsSync(fileOf(language, name))) faults.push(`${language}: ${name} is missing`);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
