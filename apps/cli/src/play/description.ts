import { fetchDescription } from '@rollbook/client';
import type { Setup } from '@rollbook/game';
import { english } from '@rollbook/messages';
import { diceGameOf } from '@rollbook/rules';
import type { Prompter } from '../terminal/prompter.js';
import { paragraph, twoColumns } from '../terminal/text.js';
import type { GameServer } from './game-server.js';

/** The server's text for these very rules, and their scoring. */
export async function describeGame(
  io: Prompter,
  { client }: GameServer,
  { preset, houseRules, rules }: Pick<Setup, 'preset' | 'houseRules' | 'rules'>,
  solo: boolean,
): Promise<void> {
  const texts = await io.unlessInterrupted(fetchDescription(client.spectator, { preset, houseRules, solo }));
  const diceGame = diceGameOf(rules);
  io.show([
    '',
    ...paragraph(diceGame.name, 'bold'),
    ...texts.flatMap((text) => ['', ...paragraph(text.replace(/\s+/g, ' '))]),
    '',
    ...twoColumns(
      diceGame.scoringTable(rules).map(({ combination, worth }) => [english(combination), english(worth)]),
    ),
  ]);
}
