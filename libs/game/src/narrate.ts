import { diceGameOf, diceWithIds, findPreset, listFaces } from '@rollbook/rules';
import type { EventData, GameEvent } from './events.js';
import type { Game } from './state.js';
import { timeSpan } from './time-span.js';

/** A name for each seat that tells it from the others: two "Computer"s become "Computer 1" and "Computer 2". */
export function seatLabels(names: readonly (string | null)[]): string[] {
  const labels = names.map((name, seat) => {
    if (name === null) return `Seat ${seat + 1}`;
    const namesakes = names.flatMap((other, index) => (other === name ? [index] : []));
    return namesakes.length > 1 ? `${name} ${namesakes.indexOf(seat) + 1}` : name;
  });
  // A player may really be called "Computer 1" or "Seat 2".
  return new Set(labels).size === labels.length
    ? labels
    : names.map((name, seat) => `${name ?? 'Open'} (seat ${seat + 1})`);
}

function keep(game: Game, who: string, { dice, points, sunAs, flash }: EventData['DiceSetAside']): string {
  if (game.phase !== 'PLAYING') return `${who} sets dice aside for ${points}.`;
  const {
    turn,
    setup: { rules },
  } = game;
  const kept = diceWithIds(turn.lastThrow, dice);
  const mustRoll = diceGameOf(rules).objectToBank({ flash: null, hotDice: turn.hotDice }).length > 0;
  const parts = diceGameOf(rules).scoreParts(rules, kept, {
    dice,
    points,
    sunAs: sunAs ?? null,
    flash: flash ?? null,
  });
  const notes = [
    parts[0]?.rule === 'wimpout.freight-train' && 'a Freight Train',
    flash !== undefined && `a flash of ${flash}s to clear`,
    turn.hotDice && (mustRoll ? 'all five scored and must be rolled again' : 'hot dice, all six come back'),
  ].filter(Boolean);
  const sun = sunAs === undefined ? '' : ` as ${sunAs}`;
  const total = turn.points === points ? '' : `, making ${turn.points}`;
  return `${who} keeps ${kept.length > 1 ? '' : 'the '}${listFaces(kept)}${sun} for ${points}${total}${notes.length > 0 ? `: ${notes.join('; ')}` : ''}.`;
}

function bust(game: Game, who: string, { lost, strikes }: EventData['TurnBusted']): string {
  const { rules } = game.setup;
  const diceGame = diceGameOf(rules);
  const loss = lost > 0 ? `loses the turn's ${lost} points` : 'scores nothing';
  const strike = strikes > 0 ? `, strike ${strikes} of ${diceGame.penalty(rules)?.after}` : '';
  return `A ${diceGame.bust}: ${who} ${loss}${strike}.`;
}

function ending(
  game: Game,
  labels: readonly string[],
  { winner, reason, standings }: EventData['GameEnded'],
): string {
  if (reason === 'EVENT_LIMIT') return 'The game has reached its limit of events, and ends with no winner.';
  if (winner === null)
    return reason === 'ABANDONED' ? 'The game is called off.' : 'The game ends with no winner.';
  const who = labels[winner];
  const { score, turns } = standings[winner]!;
  if (reason === 'INSTANT_WIN') return `Five 6s: ${who} wins on the spot.`;
  if (standings.length === 1)
    return `${who} reaches ${score} in ${turns} ${turns === 1 ? 'turn' : 'turns'} and wins.`;
  const tied = game.seats.some((seat, index) => index !== winner && !seat.out && seat.score === score);
  if (reason === 'HIGHEST_TOTAL' && tied)
    return `${who} wins the tie at ${score}, having had that total first.`;
  return reason === 'TARGET_REACHED' || reason === 'HIGHEST_TOTAL'
    ? `${who} wins with ${score}.`
    : `${who} wins as the last seat left.`;
}

/** One sentence for an event, given the game just after it and `seatLabels`. */
export function narrate({ type, data }: GameEvent, game: Game, labels: readonly string[]): string {
  const who = 'seat' in data ? labels[data.seat]! : '';
  const { rules } = game.setup;
  switch (type) {
    case 'GameCreated':
      return `A game of ${findPreset(data.preset)?.name ?? data.preset} is set up${data.houseRules ? ` with house rules, to ${rules.target}` : ''}.`;
    case 'SeatTaken':
      return `${who} joins the game.`;
    case 'SeatLeft':
      return `${who} is open again.`;
    case 'GameStarted':
      return 'The game starts.';
    case 'RollOffRolled':
      return `${who} rolls a ${listFaces(data.dice)} in the roll-off.`;
    case 'TurnStarted':
      if (data.number === 1 && game.rolls > 0) return `${who} wins the roll-off and takes turn 1.`;
      return `Turn ${data.number}: ${who} to roll${game.closer === null ? '' : ', for the last time'}.`;
    case 'DiceRolled':
      return `${who} rolls ${listFaces(data.dice)}.`;
    case 'ThrowVoided':
      return `The throw shows a ${data.flash} while the flash waits, so it is void and ${who} rolls again.`;
    case 'DiceSetAside':
      return keep(game, who, data);
    case 'TurnBusted':
      return bust(game, who, data);
    case 'PenaltyCharged':
      return `${who} pays a penalty of ${data.points} and drops to ${game.seats[data.seat]!.score}.`;
    case 'PointsBanked':
      return `${who} banks ${data.points} for a total of ${game.seats[data.seat]!.score}.`;
    case 'SeatEntered':
      return `${who} has entered and is on the board.`;
    case 'LastTurnsBegan':
      return `${who} has reached ${rules.target}: everyone else has one last turn${rules.game === 'wimpout' ? ' (Last Licks)' : ''}.`;
    case 'MoveUndone':
      return `${who} takes back ${game.phase === 'PLAYING' && game.turn.step === 'KEEP' ? 'the keep' : 'the latest move'}.`;
    case 'ClockExtended':
      return `The server was down, so ${who} gets ${timeSpan(Math.ceil(data.milliseconds / 1000))} back on the clock.`;
    case 'SeatWentOut':
      if (data.reason === 'TIMED_OUT') return `${who} runs out of time.`;
      return data.reason === 'SUPERNOVA'
        ? `A Supernova: five 10s put ${who} out of the game.`
        : `${who} resigns.`;
    case 'GameEnded':
      return ending(game, labels, data);
  }
}
