import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { narrate } from '@rollbook/game';
import { Speaker } from '@rollbook/messages';
import { replay } from '@rollbook/record';
import { entriesOf, faultIn } from '../scripts/messages/catalogues.mjs';
import { straysIn } from '../scripts/messages/extract.mjs';
import { playGame } from './support/play-game.js';
import { ROOT, tempFolder } from './support/server.js';

test('each language has every message, and the web app shows no text outside one', () => {
  const { stderr, status } = spawnSync(process.execPath, ['scripts/messages.mjs', '--check'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect([stderr, status]).toEqual(['', 0]);
});

test('the check finds text outside a message, and a translation that is missing or drops a value', () => {
  const path = join(tempFolder(), 'page.tsx');
  writeFileSync(
    path,
    `const Page = ({ n }) => <p title="Your turn">Roll {t('Bank')} {n + ' dice left'}</p>;`,
  );
  expect(straysIn([path])).toHaveLength(3);
  expect(
    ['', 'Hola', 'Hola, {name', 'Hola, {name}'].map((given) => faultIn('Hello, {name}', given) === null),
  ).toEqual([false, false, false, true]);
});

test.each(['es', 'de'])('a whole game is told and ruled on in %s', (language) => {
  const speaker = new Speaker(
    language,
    Object.fromEntries(entriesOf(language).map(({ msgid, msgstr }) => [msgid, msgstr[0]])),
  );
  for (const preset of ['wimpout-official', 'zilch']) {
    const { events } = playGame({ preset, seats: 2 });
    const told = replay(events, []).flatMap(({ event, game, ruling }) =>
      [narrate(event, game, ['Ada', 'Ben']), ruling?.words ?? []].flat(),
    );
    expect(
      told
        .map((message) => speaker.say(message))
        .filter((words) => /\b(the|for|and|of|rolls|turn)\b|[{}]/i.test(words)),
    ).toEqual([]);
  }
});
