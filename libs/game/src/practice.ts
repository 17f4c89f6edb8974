import { diceGameOf, diceOf, endingOf } from '@rollbook/rules';
import { hasLeft, type EventType, type GameEvent, type Practice, type Setup } from './events.js';
import { advance, begin } from './evolve.js';
import type { Game, GameInPlay } from './state.js';
import { isLastThrow, judgeIn } from './throw.js';

/** No total or turn of a given position is further from 0. It bounds the work of the computer's moves. */
export const MAX_GIVEN_POINTS = 200_000;

const CONSEQUENCES = new Set<EventType>([
  'ThrowVoided',
  'TurnBusted',
  'PenaltyCharged',
  'SeatEntered',
  'SeatBumped',
  'LastTurnsBegan',
  'PlayOffBegan',
  'TurnStarted',
]);

/** Whether the game waits for a move. It does not where the next event follows by itself. */
function waitsForMove(game: Game, next: GameEvent | undefined): game is GameInPlay {
  if (game.phase !== 'PLAYING' || game.turn.step === 'OVER' || game.chains.request) return false;
  if (game.turn.step === 'CHOOSE' && isLastThrow(game)) return false;
  if (next?.type === 'SeatWentOut') return hasLeft(next.data.reason);
  if (next?.type === 'GameEnded') return ['OPERATOR', 'STOPPED', 'EVENT_LIMIT'].includes(next.data.reason);
  return !next || !CONSEQUENCES.has(next.type);
}

/** The game as it first waits for a move, at a version or after it. Null if it is over by then. */
export function positionToPlay(events: readonly GameEvent[], version: number): GameInPlay | null {
  let game: Game | null = null;
  for (const event of events) {
    game = advance(game, event);
    if (game.version >= version && waitsForMove(game, events[game.version])) return game;
  }
  return null;
}

export function practiceFrom(game: GameInPlay, gameId: string, hash: string): Practice {
  const { version, closer, playOff, turn } = game;
  const seats = game.seats.map(({ kind, playerId, level, scoredAt, ...progress }) => ({
    ...progress,
    scoredAt: scoredAt - version,
  }));
  return {
    from: { gameId, version, hash },
    seats,
    starter: game.starter!,
    closer,
    ...(playOff !== null && { playOff }),
    turn,
  };
}

/** Why play cannot go on from a set-up's given position, or null if it can. Nothing says that it was ever reached. */
export function whyUnplayable(setup: Setup): string | null {
  const { seats, starter, closer, playOff, turn } = setup.practice!;
  const game: GameInPlay = { ...begin({ type: 'GameCreated', at: '', data: setup }), phase: 'PLAYING', turn };
  const { rules } = game.setup;
  const [dice, { pointStep }] = [diceOf(rules), diceGameOf(rules)];
  if (seats.length !== setup.seats.length || Math.max(starter, closer ?? 0, turn.seat) >= seats.length)
    return 'does not fit the seats';
  const left = seats.filter(({ out }) => !out).length;
  if (seats[turn.seat]!.out || (left < 2 && seats.length > 1)) return 'has nobody to play';
  const points = [turn.points, turn.piggyback?.points ?? 0];
  const odd = (value: number): boolean => value % pointStep !== 0 || Math.abs(value) > MAX_GIVEN_POINTS;
  if ([...points, ...seats.map(({ score }) => score)].some(odd) || Math.min(...points) < 0)
    return `has points that the game cannot give, or more than ${MAX_GIVEN_POINTS}`;
  if (seats.some(({ strikes }) => strikes < 0 || strikes >= (diceGameOf(rules).penalty(rules)?.after ?? 1)))
    return 'has strikes that the rules do not count';
  if (playOff !== undefined && (!rules.playOff || closer === null))
    return 'has a play-off, and the rules do not';
  if (closer !== null && playOff === undefined && !endingOf(rules, seats.length).lastTurns)
    return 'has last turns, and the rules do not';
  const isHand = (hand: readonly number[]): boolean =>
    hand.length > 0 && hand.every((id, index) => id < dice.length && id > (hand[index - 1] ?? -1));
  const real = [...turn.lastThrow, ...turn.aside].every(({ id, face }) => dice[id]?.includes(face));
  if (!real || !isHand(turn.hand) || !isHand(turn.piggyback?.hand ?? turn.hand))
    return 'has dice that the game does not';
  const thrown = turn.lastThrow.map(({ id }) => id).join() === turn.hand.join();
  const waits = turn.step === 'KEEP' ? thrown && judgeIn(game).outcome === 'KEEP' : true;
  return waits && waitsForMove(game, undefined) ? null : 'waits for no move';
}
