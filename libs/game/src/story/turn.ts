import { list, msg, type Message } from '@rollbook/messages';
import { diceGameOf, diceWithIds, facesOf } from '@rollbook/rules';
import type { EventData } from '../events.js';
import { hotDiceObjections } from '../objections.js';
import { endingIn, type Game } from '../state.js';
import { isLastThrow, judgeIn } from '../throw.js';
import { leader } from '../turn-order.js';

export function describeStart(game: Game, who: string, number: number): Message {
  if (number === 1 && game.rolls > 0) return msg('{who} wins the roll-off and takes turn 1.', { who });
  if (game.setup.practice?.turn.number === number)
    return msg('Turn {number}: {who} plays on from here.', { number, who });
  if (game.closer === null) return msg('Turn {number}: {who} to roll.', { number, who });
  if (game.playOff !== null) return msg('Turn {number}: {who} to roll, in the play-off.', { number, who });
  return endingIn(game).knockOut
    ? msg('Turn {number}: {who} to roll, to take the lead or be out.', { number, who })
    : msg('Turn {number}: {who} to roll, for the last time.', { number, who });
}

export function describeKeep(
  game: Game,
  who: string,
  { dice, points, sunAs, flash }: EventData['DiceSetAside'],
): Message {
  if (game.phase !== 'PLAYING') return msg('{who} sets dice aside for {points}.', { who, points });
  const { turn, setup } = game;
  const kept = diceWithIds(turn.lastThrow, dice);
  const all = turn.hand.length;
  const goesOn = !isLastThrow(game);
  const parts = diceGameOf(setup.rules).scoreParts(setup.rules, kept, {
    dice,
    points,
    sunAs: sunAs ?? null,
    flash: flash ?? null,
  });
  const notes = list('semicolon', [
    parts[0]?.rule === 'wimpout.freight-train' && msg('a Freight Train'),
    goesOn && flash !== undefined && msg('a flash of {flash}s to clear', { flash }),
    goesOn &&
      turn.hotDice &&
      (hotDiceObjections(game).length > 0
        ? msg('all {all, plural, =5 {five} other {six}} scored and must be rolled again', { all })
        : msg('hot dice, all {all, plural, =5 {five} other {six}} come back', { all })),
  ]);
  return msg(
    '{who} keeps {count, plural, one {the {faces}} other {{faces}}}{sun, plural, =0 {} other { as {sun}}} for {points}{adds, select, true {, making {total}} other {}}{noted, select, true {: {notes}} other {}}.',
    {
      who,
      count: kept.length,
      faces: facesOf(kept),
      sun: sunAs ?? 0,
      points,
      adds: turn.points !== points,
      total: turn.points,
      noted: notes.items.length > 0,
      notes,
    },
  );
}

/** A house rule that makes a bust of a scoring throw. The turn's points are gone by now, so they are put back. */
function causeOfBust(game: Game, lost: number): Message | undefined {
  if (game.phase !== 'PLAYING' || game.turn.lastThrow.length === 0) return undefined;
  const judgement = judgeIn({ ...game, turn: { ...game.turn, points: lost } });
  return judgement.outcome === 'BUST' ? judgement.cause?.words : undefined;
}

export function describeBust(game: Game, who: string, { lost, strikes }: EventData['TurnBusted']): Message {
  const { rules } = game.setup;
  const cause = causeOfBust(game, lost);
  return msg(
    "{game, select, farkle {A farkle} other {A wimpout}}{caused, select, true {, as {cause}} other {}}: {who} {lost, plural, =0 {scores nothing} other {loses the turn's {lost} points}}{strikes, plural, =0 {} other {, strike {strikes} of {most}}}.",
    {
      game: rules.game,
      caused: cause !== undefined,
      cause: cause ?? '',
      who,
      lost,
      strikes,
      most: diceGameOf(rules).penalty(rules)?.after ?? 0,
    },
  );
}

export function describeBank(game: Game, who: string, { seat, points }: EventData['PointsBanked']): Message {
  const values = { who, points, total: game.seats[seat]!.score };
  return game.closer !== null && endingIn(game).knockOut && leader(game) === seat
    ? msg('{who} banks {points} for a total of {total}, and takes the lead.', values)
    : msg('{who} banks {points} for a total of {total}.', values);
}
