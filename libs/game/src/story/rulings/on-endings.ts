import { joined, list, msg } from '@rollbook/messages';
import { deadlineOf } from '../../clock.js';
import type { EventData } from '../../events.js';
import type { Game } from '../../state.js';
import { leader } from '../../turn-order.js';
import { ruling, type Ruling } from './ruling.js';

export function ruleOnExit(before: Game, { seat, reason }: EventData['SeatWentOut']): Ruling {
  switch (reason) {
    case 'TIMED_OUT':
      return ruling(msg('no move by {deadline}: out', { deadline: deadlineOf(before) ?? '' }), 'game.clock');
    case 'SUPERNOVA':
      return ruling(msg('five 10s: out'), 'wimpout.supernova');
    case 'RESIGNED':
      return ruling(msg('resigned: out'), 'game.resign');
    case 'BEATEN':
      return ruling(
        msg('{score} does not pass {lead}: out', {
          score: before.seats[seat]!.score,
          lead: before.seats[leader(before)]?.score ?? 0,
        }),
        before.playOff === null ? 'game.until-unbeaten' : 'game.play-off',
      );
  }
}

export function ruleOnEnding(game: Game, { reason, winner }: EventData['GameEnded']): Ruling {
  const totals = game.seats.filter((seat) => !seat.out).map((seat) => seat.score);
  const score = winner === null ? 0 : game.seats[winner]!.score;
  const all = list('comma', totals);
  switch (reason) {
    case 'ABANDONED':
      if (game.starter !== null && game.terms.sharedDice && !game.terms.fixedSeats)
        return ruling(msg('the seat on turn never came to the game'), 'game.absent');
      return game.starter === null
        ? ruling(msg('the creator left, or nobody started it in time'), 'game.abandoned')
        : ruling(msg('the sheet was left, or the game called off before it began'), 'table.abandoned');
    case 'EVENT_LIMIT':
      return ruling(
        msg('{count} events reach the limit of {most}', {
          count: game.version - 1,
          most: game.setup.maxEvents ?? '∞',
        }),
        'game.event-limit',
      );
    case 'TARGET_REACHED':
      return ruling(
        msg('{score} reaches the target of {target}', { score, target: game.setup.rules.target }),
        'game.target',
      );
    case 'HIGHEST_TOTAL': {
      if (winner === null)
        return ruling(msg('time was called, and the leader has not scored'), 'game.time-called');
      const tied = totals.filter((total) => total === score).length > 1;
      return ruling(
        joined('semicolon', [
          msg('{score} is the highest of {all}', { score, all }),
          tied && msg('the tie goes to the seat that had it first'),
        ]),
        game.playOff === null ? 'game.highest-total' : 'game.play-off',
        ...(game.timeCalled ? (['game.time-called'] as const) : []),
      );
    }
    case 'DECLINED':
      return ruling(msg('a player for whom a seat was kept declined it'), 'game.abandoned');
    case 'OPERATOR':
      return ruling(msg("ended by the server's operator"), 'game.operator');
    case 'STOPPED':
      return ruling(msg('ended on the totals of {all}', { all }), 'game.stopped');
    case 'STATED':
      return ruling(msg('ended on the stated totals of {all}', { all }), 'table.stated-result');
    case 'INSTANT_WIN':
      return game.setup.rules.game === 'farkle'
        ? ruling(msg('six alike win at once; no points are added'), 'farkle.six-alike-wins')
        : ruling(msg('five 6s win at once; no points are added'), 'wimpout.instant-win');
    case 'BEATEN':
      return ruling(msg('nobody has passed {score}', { score }), 'game.until-unbeaten');
    case 'RESIGNED':
    case 'TIMED_OUT':
    case 'SUPERNOVA':
      if (totals.length === 0) return ruling(msg('no seat is left'), 'game.last-seat');
      return ruling(
        winner === null ? msg('one seat is left, and it does not lead') : msg('one seat is left'),
        'game.last-seat',
      );
  }
}
