import { challenged, diceSourceOf, playerIn, type Command, type Cup, type Game } from '@rollbook/game';
import type { RecordedEvent } from '../format.js';

/** The command that an event says was given; null for an event that can only be a consequence. */
export function commandBehind({ type, data }: RecordedEvent, game: Game): Command | null {
  // Only a bot notes a strategy. Any other use then shows as a field that should not be there.
  const strategy =
    'strategy' in data && 'seat' in data && game.seats[data.seat ?? -1]?.kind === 'BOT'
      ? { strategy: data.strategy }
      : {};
  const links = ('shares' in data ? (data.shares ?? []) : []).flatMap(({ seat, kind, value }) =>
    kind === 'LINK' ? { seat, link: value } : [],
  );
  if (game.chains.request && (type === 'GameStarted' || type === 'DiceRolled'))
    return { type: 'throw', links };
  switch (type) {
    case 'ChainCommitted':
      return { type: 'commitChain', playerId: playerIn(game, data.seat) ?? '', anchor: data.anchor };
    case 'ThrowRequested': {
      const { seat, asked: present, entropy, piggyback } = data;
      if (seat === undefined) return { type: 'start', entropy, present };
      return { type: 'roll', seat, present, entropy, piggyback, ...strategy };
    }
    case 'SeatTaken':
      return { type: 'join', playerId: data.playerId };
    case 'SeatLeft':
      return { type: 'leave', playerId: game.seats[data.seat]!.playerId ?? '' };
    case 'GameStarted':
      return { type: 'start', entropy: data.entropy };
    case 'DiceRolled': {
      const dice =
        diceSourceOf(game.setup) === 'TABLE'
          ? { faces: data.dice.map(({ face }) => face) }
          : { entropy: data.entropy };
      return { type: 'roll', seat: data.seat, ...dice, piggyback: data.piggyback, ...strategy };
    }
    case 'DiceSetAside':
      return {
        type: 'setAside',
        seat: data.seat,
        dice: data.dice,
        sunAs: data.sunAs,
        flash: data.flash,
        ...strategy,
      };
    case 'PointsBanked':
      return { type: 'bank', seat: data.seat, ...strategy };
    case 'TurnStated':
      return { type: 'scoreTurn', seat: data.seat, points: data.points };
    case 'TurnCorrected':
      return { type: 'correctTurn', seat: data.seat, turn: data.turn, points: data.to };
    case 'ResultStated':
      return { type: 'stateResult', playedAt: data.playedAt, totals: data.totals, winner: data.winner };
    case 'SeatAdded':
      return { type: 'addSeat' };
    case 'SeatReturned':
      return { type: 'returnSeat', seat: data.seat };
    case 'GameReopened': {
      const { gameId, hash, playedAt, rulesVersion } = data;
      return {
        type: 'reopen',
        gameId,
        hash,
        ...(playedAt && { playedAt }),
        ...(rulesVersion && { rulesVersion }),
      };
    }
    case 'SeedReplaced': {
      const { commitment, secretId, restoredAt } = data;
      return { type: 'replaceSeed', commitment, secretId, restoredAt };
    }
    case 'TimeCalled':
    case 'TimeCallLifted':
      return { type: 'callTime', called: type === 'TimeCalled' };
    case 'MoveUndone':
      return { type: 'undo', seat: data.seat };
    case 'ClockExtended':
      return { type: 'extendClock', milliseconds: data.milliseconds, absent: data.absent };
    case 'SeatWentOut':
      if (data.reason === 'TIMED_OUT') return { type: 'timeOut' };
      // A bot never resigns, so a server cannot hand someone a win that way.
      return data.reason === 'RESIGNED' && game.seats[data.seat]!.kind !== 'BOT'
        ? { type: 'resign', seat: data.seat }
        : null;
    case 'GameEnded':
      if (data.reason === 'STOPPED') return { type: 'endGame', seat: 0 };
      if (data.reason === 'DECLINED') return { type: 'decline', playerId: challenged(game)[0] ?? '' };
      if (data.reason === 'OPERATOR') return { type: 'endByOperator' };
      if (data.reason !== 'ABANDONED') return null;
      return game.phase === 'PLAYING' ? { type: 'abandon' } : { type: 'leave', playerId: game.setup.creator };
    default:
      return null;
  }
}

/**
 * Hands the engine the faces and the seed that the record holds from `start` on. Whether they are the true ones
 * is the dice check's question. Where a throw is missing it makes one up, and the comparison reports it.
 */
export function recordedCup(events: readonly RecordedEvent[], start: number): Cup {
  let next = events[start]!.type === 'GameStarted' ? start + 1 : start;
  return {
    throw(roll, _entropy, dice) {
      const event = events[next++];
      const thrown = event?.type === 'DiceRolled' || event?.type === 'RollOffRolled' ? event.data.dice : [];
      // A face that varies with the throw, so that a made-up roll-off ends.
      return dice.map(
        (faces, index) => faces.find((face) => face === thrown[index]?.face) ?? faces[roll % 6]!,
      );
    },
    reveal() {
      const { type, data } = events.at(-1)!;
      return events[start]!.type !== 'SeedReplaced' && type === 'GameEnded' && data.seedLost ? null : '';
    },
  };
}
