import { list, msg } from '@rollbook/messages';
import { endingOf, facesOf } from '@rollbook/rules';
import { deadlineOf } from '../../clock.js';
import type { GameEvent } from '../../events.js';
import type { Game, GameInPlay } from '../../state.js';
import { isLastThrow } from '../../throw.js';
import { ruleOnEnding, ruleOnExit } from './on-endings.js';
import { ruleOnBust, ruleOnKeep, ruleOnThrow } from './on-turns.js';
import { ruling, type Ruling } from './ruling.js';

/** Null where no rule of the game decides the event, as with joining. */
export function rulingOf({ type, data }: GameEvent, before: Game | null, after: Game): Ruling | null {
  if (before === null) return null;
  const { rules } = after.setup;
  const inPlay = before.phase === 'PLAYING' ? before : null;
  const [was = 0, now = 0] =
    'seat' in data && data.seat !== undefined
      ? [before.seats[data.seat]?.score, after.seats[data.seat]!.score]
      : [];
  switch (type) {
    case 'GameCreated':
    case 'SeatTaken':
    case 'SeatLeft':
    case 'GameStarted':
      return null;
    case 'SeatAdded':
      return ruling(msg('seat {seat} starts from 0', { seat: data.seat + 1 }), 'table.latecomer');
    case 'SeatReturned':
      return ruling(msg('back in, with {now}', { now }), 'table.return');
    case 'GameReopened':
      return after.terms.stated
        ? ruling(msg('it takes the place of game {gameId}', { gameId: data.gameId }), 'table.stated-result')
        : ruling(
            msg('the events so far are those of game {gameId}', { gameId: data.gameId }),
            'table.reopen',
          );
    case 'ResultStated':
      return ruling(
        msg('{points}: stated, not checked', { points: list('comma', data.totals) }),
        'table.stated-result',
      );
    case 'ChainCommitted':
      return ruling(
        msg('seat {seat} is bound to one link for each throw to come', { seat: data.seat + 1 }),
        'dice.shares',
      );
    case 'ThrowRequested':
      return ruling(
        msg('the throw waits for a link from seat {seats}', {
          seats: list(
            'and',
            data.asked.map((seat) => seat + 1),
          ),
        }),
        'dice.request',
      );
    case 'SeedReplaced':
      return ruling(msg('the old seed is shown, and the server commits to another'), 'dice.commitment');
    case 'TurnStated':
      return ruling(msg('{points}: stated, not checked', { points: data.points }), 'table.stated');
    case 'TurnCorrected':
      return ruling(
        msg('{from} becomes {to}, so the total goes from {was} to {now}', {
          from: data.from,
          to: data.to,
          was,
          now,
        }),
        'table.correction',
      );
    case 'RollOffRolled':
      return ruling(msg('{face}; the highest face starts', { face: facesOf(data.dice) }), 'game.roll-off');
    case 'TurnStarted':
      return ruling(msg('turn {number}, in round {round}', data), 'turn.order');
    case 'DiceRolled':
      return after.phase === 'PLAYING' ? ruleOnThrow(after, data) : null;
    case 'ThrowVoided':
      return ruling(msg('a {flash} shows while the flash of {flash}s waits: void', data), 'wimpout.futtless');
    case 'DiceSetAside':
      return inPlay && ruleOnKeep(inPlay, after as GameInPlay, data);
    case 'TurnBusted':
      return inPlay && ruleOnBust(inPlay, data);
    case 'PenaltyCharged':
      return ruling(
        msg('{was} − {points} = {now}; the strikes return to 0', { was, points: data.points, now }),
        'farkle.penalty',
      );
    case 'PointsBanked':
      return isLastThrow(before) && inPlay?.turn.lastThrow.length
        ? ruling(
            msg('a last throw is banked by itself: {was} + {points} = {now}', {
              was,
              points: data.points,
              now,
            }),
            'game.last-throw',
            'bank.points',
          )
        : ruling(msg('{was} + {points} = {now}', { was, points: data.points, now }), 'bank.points');
    case 'SeatBumped':
      return ruling(msg('the bank lands on {was}, so that seat goes to {now}', { was, now }), 'bank.bump');
    case 'SeatEntered':
      if (rules.openingThrow && inPlay?.turn.lastThrow.length)
        return ruling(
          msg("a first throw's keep, of at least {least}", { least: rules.opening }),
          'bank.entering',
        );
      if (isLastThrow(before)) return ruling(msg('a first bank'), 'bank.entering');
      return ruling(
        rules.opening > 0
          ? msg('a first bank, of at least {least}', { least: rules.opening })
          : msg('a first bank'),
        'bank.entering',
      );
    case 'LastTurnsBegan':
      return ruling(
        msg('{score} reaches the target of {target}', { score: now, target: rules.target }),
        'game.target',
        endingOf(rules).rule,
      );
    case 'PlayOffBegan':
      return ruling(msg('{count} seats are level at the top', { count: data.seats.length }), 'game.play-off');
    case 'TimeCalled':
      return ruling(msg('the present round of turns is the last'), 'game.time-called');
    case 'TimeCallLifted':
      return ruling(msg('the game goes on to its usual end'), 'game.time-called');
    case 'MoveUndone':
      return ruling(
        msg('the game stands as it did at version {version}', { version: data.toVersion }),
        'undo.latest-move',
      );
    case 'ClockExtended':
      return ruling(
        msg('the deadline moves from {from} to {to}', {
          from: deadlineOf(before) ?? '',
          to: deadlineOf(after) ?? '',
        }),
        data.absent ? 'game.absent' : 'game.clock-extension',
      );
    case 'SeatWentOut':
      return ruleOnExit(before, data);
    case 'GameEnded':
      return ruleOnEnding(after, data);
  }
}
