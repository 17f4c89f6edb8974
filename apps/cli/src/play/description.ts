import { PRESET_TEXTS } from '@rollbook/client';
import { diceGameOf, findPreset, type Rules } from '@rollbook/rules';
import type { Prompter } from '../terminal/prompter.js';
import { paragraph, twoColumns } from '../terminal/text.js';
import type { GameServer } from './game-server.js';

function limits(rules: Rules): string {
  const diceGame = diceGameOf(rules);
  const cost = diceGame.penalty(rules);
  return [
    `The goal is ${rules.target}.`,
    rules.opening > 0 && `A first bank needs ${rules.opening}.`,
    rules.minimumBank > 0 && `Every bank needs ${rules.minimumBank}.`,
    cost &&
      `Strike ${cost.after}${cost.consecutive ? ' in a row' : ''} costs ${cost.points}; each ${diceGame.bust} is a strike.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The server's text for the game, and the scoring of these very rules. */
export async function describeGame(io: Prompter, { client }: GameServer, rules: Rules): Promise<void> {
  const { presets } = await io.unlessInterrupted(client.spectator.request(PRESET_TEXTS, {}));
  const description = presets.find(({ id }) => findPreset(id)?.rules.game === rules.game)?.description ?? '';
  const diceGame = diceGameOf(rules);
  io.show([
    '',
    ...paragraph(diceGame.name, 'bold'),
    ...description
      .trim()
      .split(/\s*\n\s*/)
      .flatMap((text) => ['', ...paragraph(text)]),
    '',
    ...twoColumns(diceGame.scoringTable(rules).map(({ combination, worth }) => [combination, worth])),
    '',
    ...paragraph(limits(rules)),
  ]);
}
