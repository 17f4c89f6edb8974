import { diceGameOf, endingOf, listFaces, type RuleId } from '@rollbook/rules';
import { deadlineOf } from './clock.js';
import type { EventData, GameEvent } from './events.js';
import { hotDiceObjections } from './objections.js';
import type { Game, GameInPlay } from './state.js';
import { isLastThrow, judgeIn } from './throw.js';
import { leader } from './turn-order.js';

/** The rules that decided an event, and the arithmetic. */
export interface Ruling {
  readonly rules: readonly RuleId[];
  readonly text: string;
}

const ruling = (text: string, ...rules: RuleId[]): Ruling => ({ rules: [...new Set(rules)], text });

const NO_KEEP = {
  BUST: 'nothing can be kept',
  VOID: "the waiting flash's face shows, so the throw does not count",
  INSTANT_WIN: 'an instant win',
  SUPERNOVA: 'a Supernova',
};

function ruleOnThrow(after: GameInPlay, { dice, piggyback }: EventData['DiceRolled']): Ruling {
  const judgement = judgeIn(after);
  const thrown = `${piggyback ? `${after.turn.points} taken over; ` : ''}${listFaces(dice)}`;
  const cited: RuleId[] = piggyback ? ['turn.roll', 'roll.piggyback'] : ['turn.roll'];
  // The rule behind any other outcome is counted on the event that follows.
  if (judgement.outcome !== 'KEEP') return ruling(`${thrown}: ${NO_KEEP[judgement.outcome]}`, ...cited);
  const { length, 0: best } = judgement.keeps;
  const keeps =
    length === 1
      ? `one legal keep, worth ${best!.points}`
      : `${length} legal keeps, worth up to ${best!.points}`;
  return ruling(`${thrown}: ${keeps}`, ...cited);
}

function ruleOnKeep(
  { setup: { rules }, turn }: GameInPlay,
  after: GameInPlay,
  kept: EventData['DiceSetAside'],
): Ruling {
  const { dice, points, sunAs = null, flash = null } = kept;
  const diceGame = diceGameOf(rules);
  const parts = diceGame.scoreParts(rules, turn.lastThrow, { dice, points, sunAs, flash });
  const sum = parts.map((part) => `${part.label} (${part.points})`).join(' + ');
  const notes = [parts.length === 1 ? `${parts[0]!.label}: ${points}` : `${sum} = ${points}`];
  const cited = parts.map((part) => part.rule);
  const sunInFlash =
    flash !== null &&
    sunAs === null &&
    turn.lastThrow.some(({ id, face }) => face === 'SUN' && dice.includes(id));
  if (sunInFlash) cited.push('wimpout.sun');
  if (isLastThrow(after)) return ruling(notes[0]!, ...cited);
  if (flash !== null) notes.push(parts.length > 1 ? 'the flash must be cleared' : 'it must be cleared');
  if (turn.flash !== null) notes.push(`the flash of ${turn.flash}s is cleared`);
  if (dice.length === turn.hand.length) {
    const mustRollOn = hotDiceObjections(after).map(({ rule }) => rule);
    notes.push(`every die has scored, so all come back${mustRollOn.length > 0 ? ' and must be rolled' : ''}`);
    cited.push('turn.hot-dice', ...mustRollOn);
  }
  return ruling(notes.join('; '), ...cited);
}

function causeOfBust(game: GameInPlay): { text: string; rule?: RuleId } {
  if (game.turn.lastThrow.length === 0) return { text: 'a stated bust' };
  const judgement = judgeIn(game);
  if (judgement.outcome === 'BUST' && judgement.cause) return judgement.cause;
  const { rules } = game.setup;
  return diceGameOf(rules).judge(rules, game.turn.lastThrow, null).outcome === 'KEEP'
    ? { text: 'not every die scores, so the flash is not cleared', rule: 'wimpout.every-die' }
    : { text: 'nothing scores' };
}

function ruleOnBust(game: GameInPlay, { lost, strikes }: EventData['TurnBusted']): Ruling {
  const { rules } = game.setup;
  const { text, rule } = causeOfBust(game);
  const cited: RuleId[] = rule ? ['turn.bust', rule] : ['turn.bust'];
  if (strikes === 0) return ruling(`${text}: ${lost} lost`, ...cited);
  const strike = `strike ${strikes} of ${diceGameOf(rules).penalty(rules)?.after}`;
  return ruling(`${text}: ${lost} lost; ${strike}`, ...cited, 'farkle.strike');
}

function ruleOnExit(before: Game, { seat, reason }: EventData['SeatWentOut']): Ruling {
  switch (reason) {
    case 'TIMED_OUT':
      return ruling(`no move by ${deadlineOf(before)}: out`, 'game.clock');
    case 'SUPERNOVA':
      return ruling('five 10s: out', 'wimpout.supernova');
    case 'RESIGNED':
      return ruling('resigned: out', 'game.resign');
    case 'BEATEN':
      return ruling(
        `${before.seats[seat]!.score} does not pass ${before.seats[leader(before)]?.score ?? 'the lead'}: out`,
        'game.until-unbeaten',
      );
  }
}

function ruleOnEnding(game: Game, { reason, winner }: EventData['GameEnded']): Ruling {
  const totals = game.seats.filter((seat) => !seat.out).map((seat) => seat.score);
  const score = winner === null ? null : game.seats[winner]!.score;
  switch (reason) {
    case 'ABANDONED':
      if (game.starter !== null && game.terms.sharedDice && !game.terms.fixedSeats)
        return ruling('the seat on turn never came to the game', 'game.absent');
      return game.starter === null
        ? ruling('the creator left, or nobody started it in time', 'game.abandoned')
        : ruling('the sheet was left, or the game called off before it began', 'table.abandoned');
    case 'EVENT_LIMIT':
      return ruling(
        `${game.version - 1} events reach the limit of ${game.setup.maxEvents ?? 'none'}`,
        'game.event-limit',
      );
    case 'TARGET_REACHED':
      return ruling(`${score} reaches the target of ${game.setup.rules.target}`, 'game.target');
    case 'HIGHEST_TOTAL': {
      if (score === null) return ruling('time was called, and the leader has not scored', 'game.time-called');
      const tied = totals.filter((total) => total === score).length > 1;
      return ruling(
        `${score} is the highest of ${totals.join(', ')}${tied ? '; the tie goes to the seat that had it first' : ''}`,
        'game.highest-total',
        ...(game.timeCalled ? (['game.time-called'] as const) : []),
      );
    }
    case 'DECLINED':
      return ruling('a player for whom a seat was kept declined it', 'game.abandoned');
    case 'OPERATOR':
      return ruling("ended by the server's operator", 'game.operator');
    case 'STOPPED':
      return ruling(`ended on the totals of ${totals.join(', ')}`, 'game.stopped');
    case 'STATED':
      return ruling(`ended on the stated totals of ${totals.join(', ')}`, 'table.stated-result');
    case 'INSTANT_WIN':
      return ruling('five 6s win at once; no points are added', 'wimpout.instant-win');
    case 'BEATEN':
      return ruling(`nobody has passed ${score}`, 'game.until-unbeaten');
    case 'RESIGNED':
    case 'TIMED_OUT':
    case 'SUPERNOVA':
      if (totals.length === 0) return ruling('no seat is left', 'game.last-seat');
      return ruling(
        winner === null ? 'one seat is left, and it does not lead' : 'one seat is left',
        'game.last-seat',
      );
  }
}

/** Null where no rule of the game decides the event, as with joining. */
export function rulingOf({ type, data }: GameEvent, before: Game | null, after: Game): Ruling | null {
  if (before === null) return null;
  const { rules } = after.setup;
  const inPlay = before.phase === 'PLAYING' ? before : null;
  const [was, now] =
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
      return ruling(`seat ${data.seat + 1} starts from 0`, 'table.latecomer');
    case 'SeatReturned':
      return ruling(`back in, with ${now}`, 'table.return');
    case 'GameReopened':
      return after.terms.stated
        ? ruling(`it takes the place of game ${data.gameId}`, 'table.stated-result')
        : ruling(`the events so far are those of game ${data.gameId}`, 'table.reopen');
    case 'ResultStated':
      return ruling(`${data.totals.join(', ')}: stated, not checked`, 'table.stated-result');
    case 'ChainCommitted':
      return ruling(`seat ${data.seat + 1} is bound to one link for each throw to come`, 'dice.shares');
    case 'ThrowRequested':
      return ruling(
        `the throw waits for a link from seat ${data.asked.map((seat) => seat + 1).join(' and ')}`,
        'dice.request',
      );
    case 'SeedReplaced':
      return ruling('the old seed is shown, and the server commits to another', 'dice.commitment');
    case 'TurnStated':
      return ruling(`${data.points}: stated, not checked`, 'table.stated');
    case 'TurnCorrected':
      return ruling(
        `${data.from} becomes ${data.to}, so the total goes from ${was} to ${now}`,
        'table.correction',
      );
    case 'RollOffRolled':
      return ruling(`${listFaces(data.dice)}; the highest face starts`, 'game.roll-off');
    case 'TurnStarted':
      return ruling(`turn ${data.number}, in round ${data.round}`, 'turn.order');
    case 'DiceRolled':
      return after.phase === 'PLAYING' ? ruleOnThrow(after, data) : null;
    case 'ThrowVoided':
      return ruling(
        `a ${data.flash} shows while the flash of ${data.flash}s waits: void`,
        'wimpout.futtless',
      );
    case 'DiceSetAside':
      return inPlay && ruleOnKeep(inPlay, after as GameInPlay, data);
    case 'TurnBusted':
      return inPlay && ruleOnBust(inPlay, data);
    case 'PenaltyCharged':
      return ruling(`${was} − ${data.points} = ${now}; the strikes return to 0`, 'farkle.penalty');
    case 'PointsBanked':
      return isLastThrow(before) && inPlay?.turn.lastThrow.length
        ? ruling(
            `a last throw is banked by itself: ${was} + ${data.points} = ${now}`,
            'game.last-throw',
            'bank.points',
          )
        : ruling(`${was} + ${data.points} = ${now}`, 'bank.points');
    case 'SeatBumped':
      return ruling(`the bank lands on ${was}, so that seat goes to ${now}`, 'bank.bump');
    case 'SeatEntered':
      if (rules.openingThrow && inPlay?.turn.lastThrow.length)
        return ruling(`a first throw's keep, of at least ${rules.opening}`, 'bank.entering');
      if (isLastThrow(before)) return ruling('a first bank', 'bank.entering');
      return ruling(
        rules.opening > 0 ? `a first bank, of at least ${rules.opening}` : 'a first bank',
        'bank.entering',
      );
    case 'LastTurnsBegan':
      return ruling(`${now} reaches the target of ${rules.target}`, 'game.target', endingOf(rules).rule);
    case 'TimeCalled':
      return ruling('the present round of turns is the last', 'game.time-called');
    case 'TimeCallLifted':
      return ruling('the game goes on to its usual end', 'game.time-called');
    case 'MoveUndone':
      return ruling(`the game stands as it did at version ${data.toVersion}`, 'undo.latest-move');
    case 'ClockExtended':
      return ruling(
        `the deadline moves from ${deadlineOf(before)} to ${deadlineOf(after)}`,
        data.absent ? 'game.absent' : 'game.clock-extension',
      );
    case 'SeatWentOut':
      return ruleOnExit(before, data);
    case 'GameEnded':
      return ruleOnEnding(after, data);
  }
}
