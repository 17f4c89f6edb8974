import { isTakenOff, limitsOf, turnOf, type Game, type GameInPlay } from '@rollbook/game';
import type { Frame } from '@rollbook/record';
import { diceGameOf, idsOf, isExact } from '@rollbook/rules';
import { drawDice } from './dice-art.js';
import { printable } from './printable.js';
import { columns, fill, paint, paragraph, type Style } from './text.js';

const facts = (pieces: readonly (string | false)[], style?: Style): string[] =>
  fill(pieces.filter((piece) => piece !== false).map(printable), ' · ', columns() - 2).map(
    (line) => `  ${paint(style, line)}`,
  );

/** Every total, with strikes and whatever else holds a seat back. */
export function scoreLines(game: Game, labels: readonly string[]): string[] {
  const { rules } = game.setup;
  const penalty = diceGameOf(rules).penalty(rules);
  const seats = game.seats.flatMap(({ score, strikes, entered, out }, seat) => {
    if (isTakenOff(game, seat)) return [];
    const notes = [
      out && 'out',
      !out && !entered && rules.opening > 0 && `needs ${rules.opening} to enter`,
      penalty && `strikes ${strikes}/${penalty.after}`,
    ].filter(Boolean);
    return `${labels[seat]} ${score}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  });
  const lastTurns = game.phase === 'PLAYING' && game.closer !== null;
  return facts(
    [
      ...seats,
      `goal ${isExact(rules) ? 'exactly ' : ''}${rules.target}`,
      lastTurns && (game.playOff === null ? 'last turns' : 'play-off'),
    ],
    'bold',
  );
}

function turnLines(game: GameInPlay, labels: readonly string[]): string[] {
  const { number, seat, step, points, hand, lastThrow, aside, flash, hotDice, keeps } = turnOf(game);
  const { most = Infinity } = limitsOf(game) ?? {};
  const loose = lastThrow.filter(({ id }) => !idsOf(aside).includes(id));
  const scoring = hotDice ? idsOf(loose) : keeps.flatMap((keep) => keep.dice);
  const choice = keeps.some((keep) => keep.points !== keeps[0]!.points);
  return [
    ...drawDice(game.setup.rules, loose, aside, scoring),
    ...facts([
      `Turn ${number}: ${labels[seat]}`,
      step === 'KEEP' && `throw worth ${choice ? 'up to ' : ''}${keeps[0]?.points ?? 'no points'}`,
      `${points} turn points`,
      `${hand.length} in hand, ${aside.length} aside`,
      most < Infinity && `${most} to go`,
      hotDice && 'hot dice',
      flash !== null && `flash of ${flash}s to clear`,
    ]),
  ];
}

/** All that a player needs in view at one frame. */
export function tableLines({ event, game }: Frame, labels: readonly string[]): string[] {
  return [
    ...(event.type === 'RollOffRolled' ? drawDice(game.setup.rules, event.data.dice) : []),
    ...(game.phase === 'PLAYING' ? turnLines(game, labels) : []),
    ...scoreLines(game, labels),
  ];
}

const CALLS: Partial<Record<Frame['event']['type'], Style>> = {
  TurnStarted: 'bold',
  ThrowVoided: ['bold', 'magenta'],
  TurnBusted: ['bold', 'red'],
  PenaltyCharged: ['bold', 'red'],
  SeatBumped: ['bold', 'red'],
  SeatWentOut: ['bold', 'red'],
  PointsBanked: 'green',
  SeatEntered: 'green',
  LastTurnsBegan: ['bold', 'magenta'],
  PlayOffBegan: ['bold', 'magenta'],
  GameEnded: ['bold', 'green'],
};

export function announcement({ event, game, text }: Frame): string[] {
  const special =
    event.type === 'DiceSetAside' &&
    game.phase === 'PLAYING' &&
    (game.turn.hotDice || game.turn.flash !== null);
  return paragraph(text, special ? ['bold', 'magenta'] : CALLS[event.type]);
}
