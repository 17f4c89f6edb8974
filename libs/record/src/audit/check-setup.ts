import { diceSourceOf, MAX_SEATS, whyUnrated, type Setup } from '@rollbook/game';
import { diceGameOf, findPreset, resolveRules, rulesVersionOf } from '@rollbook/rules';
import { fieldsOf } from '../read-record.js';
import { EVENT_SHAPES } from '../shapes.js';
import type { Findings } from './findings.js';

function checkRulesInForce({ preset, houseRules, rules, rulesVersion }: Setup, findings: Findings): void {
  const resolved = resolveRules(preset, houseRules);
  if ('problem' in resolved) {
    findings.add(1, 'game.rules-in-force', `The game's ${resolved.field} ${resolved.problem}.`, {
      preset,
      houseRules,
    });
    return;
  }
  findings.compare(1, 'game.rules-in-force', 'The list of house rules', houseRules, resolved.houseRules);
  const needed = rulesVersionOf(preset, resolved.rules);
  if (rulesVersion < needed)
    findings.compare(1, 'game.rules-in-force', 'The version of the rules', rulesVersion, needed);
  const under = `Under ${findPreset(preset)!.name}, with ${houseRules ? 'the' : 'no'} house rules declared,`;
  const { options } = diceGameOf(resolved.rules);
  for (const option of Object.keys({ ...rules, ...resolved.rules })) {
    findings.compare(
      1,
      'game.rules-in-force',
      `${under} "${options[option]?.label ?? option}"`,
      fieldsOf(rules)[option],
      fieldsOf(resolved.rules)[option],
    );
  }
}

/** The first event must be one that the service could have made. */
export function checkSetup(setup: Setup, findings: Findings): void {
  checkRulesInForce(setup, findings);
  const table = diceSourceOf(setup) === 'TABLE';
  const known = EVENT_SHAPES.GameCreated.parse(setup);
  for (const field of Object.keys(setup).filter((key) => !Object.hasOwn(known, key))) {
    findings.compare(1, 'record.shape', `The set-up's ${field}`, fieldsOf(setup)[field], undefined);
  }
  if (table !== (setup.secretId === null)) {
    findings.add(
      1,
      'record.shape',
      'A game names a secret exactly when it has a commitment.',
      setup.secretId,
    );
  }
  if (setup.practice && (table || setup.listed))
    findings.add(1, 'game.seating', 'A practice game is unlisted, and has server dice.', setup.listed);
  if (setup.stated && (!table || setup.listed || setup.rulesVersion < 3))
    findings.add(
      1,
      'table.stated-result',
      'A stated game is unlisted, has table dice, and rules of version 3 or later.',
    );
  const alone = setup.seats.every(({ kind }) => kind !== 'OPEN');
  if (setup.deviceDice && (table || setup.listed || !alone || setup.rulesVersion < 3))
    findings.add(
      1,
      'dice.device',
      "A game with a device's dice is unlisted, has a seed, no open seat, and rules of version 3 or later.",
    );
  // A practice game has the seats of the game that it comes from.
  if (!table && !setup.practice && setup.seats.length > MAX_SEATS)
    findings.add(
      1,
      'game.seating',
      `A game with server dice has at most ${MAX_SEATS} seats.`,
      setup.seats.length,
    );
  const unrated = setup.rated && whyUnrated(setup);
  if (unrated) findings.add(1, 'game.seating', `A rated game ${unrated}.`, setup.seats);
  if (setup.keptFor?.some((playerId, seat) => playerId !== null && setup.seats[seat]?.kind !== 'OPEN'))
    findings.add(1, 'game.seating', 'Only an open seat can be kept for a player.', setup.keptFor);
  setup.seats.forEach((seat, index) => {
    const kind = table && seat.kind === 'BOT' ? 'LOCAL' : seat.kind;
    const expected = {
      kind,
      playerId: kind === 'LOCAL' ? setup.creator : null,
      level: kind === 'BOT' ? (seat.level ?? 'CASUAL') : null,
    };
    findings.compare(1, 'record.shape', `Seat ${index + 1}`, seat, expected);
  });
}
