import { english, msg, type Message } from '@rollbook/messages';
import { diceGameOf, diceWithIds, endingOf, listFaces, nameOfRules } from '@rollbook/rules';
import type { EventData, GameEvent, OutReason } from './events.js';
import { hotDiceObjections } from './objections.js';
import { seatsThatForfeit } from './result.js';
import type { Game } from './state.js';
import { isLastThrow, judgeIn } from './throw.js';
import { timeSpan } from './time-span.js';
import { leader } from './turn-order.js';

/** A name for each seat that tells it from the others: two "Computer"s become "Computer 1" and "Computer 2". */
export function seatLabels(
  names: readonly (string | null)[],
  say: (message: Message) => string = english,
): string[] {
  const labels = names.map((name, seat) => {
    if (name === null) return say(msg('Seat {seat}', { seat: seat + 1 }));
    const namesakes = names.flatMap((other, index) => (other === name ? [index] : []));
    return namesakes.length > 1 ? `${name} ${namesakes.indexOf(seat) + 1}` : name;
  });
  // A player may really be called "Computer 1" or "Seat 2".
  return new Set(labels).size === labels.length
    ? labels
    : names.map((name, seat) =>
        say(msg('{name} (seat {seat})', { name: name ?? msg('Open'), seat: seat + 1 })),
      );
}

function keep(game: Game, who: string, { dice, points, sunAs, flash }: EventData['DiceSetAside']): string {
  if (game.phase !== 'PLAYING') return `${who} sets dice aside for ${points}.`;
  const {
    turn,
    setup: { rules },
  } = game;
  const kept = diceWithIds(turn.lastThrow, dice);
  const mustRoll = hotDiceObjections(game).length > 0;
  const all = turn.hand.length === 5 ? 'all five' : 'all six';
  const goesOn = !isLastThrow(game);
  const parts = diceGameOf(rules).scoreParts(rules, kept, {
    dice,
    points,
    sunAs: sunAs ?? null,
    flash: flash ?? null,
  });
  const notes = [
    parts[0]?.rule === 'wimpout.freight-train' && 'a Freight Train',
    goesOn && flash !== undefined && `a flash of ${flash}s to clear`,
    goesOn &&
      turn.hotDice &&
      (mustRoll ? `${all} scored and must be rolled again` : `hot dice, ${all} come back`),
  ].filter(Boolean);
  const sun = sunAs === undefined ? '' : ` as ${sunAs}`;
  const total = turn.points === points ? '' : `, making ${turn.points}`;
  return `${who} keeps ${kept.length > 1 ? '' : 'the '}${listFaces(kept)}${sun} for ${points}${total}${notes.length > 0 ? `: ${notes.join('; ')}` : ''}.`;
}

/** A house rule that makes a bust of a scoring throw. The turn's points are gone by now, so they are put back. */
function causeOfBust(game: Game, lost: number): string {
  if (game.phase !== 'PLAYING' || game.turn.lastThrow.length === 0) return '';
  const judgement = judgeIn({ ...game, turn: { ...game.turn, points: lost } });
  return judgement.outcome === 'BUST' && judgement.cause ? `, as ${judgement.cause.text}` : '';
}

function bust(game: Game, who: string, { lost, strikes }: EventData['TurnBusted']): string {
  const { rules } = game.setup;
  const diceGame = diceGameOf(rules);
  const loss = lost > 0 ? `loses the turn's ${lost} points` : 'scores nothing';
  const strike = strikes > 0 ? `, strike ${strikes} of ${diceGame.penalty(rules)?.after}` : '';
  return `A ${diceGame.bust}${causeOfBust(game, lost)}: ${who} ${loss}${strike}.`;
}

/** The seat that has won a pairing's score sheet because the others left it, whatever the totals. */
export function winnerByForfeit(game: Game): number | null {
  const left = game.sheet && game.phase === 'FINISHED' ? seatsThatForfeit(game) : [];
  const stayed = [...game.seats.keys()].filter((seat) => !left.includes(seat));
  return left.length > 0 && stayed.length === 1 ? stayed[0]! : null;
}

export const describeForfeit = (winner: number, labels: readonly string[]): string =>
  labels.length > 2
    ? `Everyone else has left the table, and ${labels[winner]} wins it.`
    : `${labels[1 - winner]} forfeits the pairing, and ${labels[winner]} wins it.`;

/** Why the winner was left alone at the table. */
function lastExit({ timedOut, resigned }: Game, labels: readonly string[], reason: string): string {
  if (reason === 'TIMED_OUT') return `${labels[timedOut.at(-1)!]} ran out of time`;
  return reason === 'RESIGNED' ? `${labels[resigned.at(-1)!]} resigned` : 'everyone else is out';
}

function ending(
  game: Game,
  labels: readonly string[],
  { reason, standings }: EventData['GameEnded'],
): string {
  const winner = game.phase === 'FINISHED' ? game.winner : null;
  if (reason === 'EVENT_LIMIT') return 'The game has reached its limit of events, and ends with no winner.';
  if (reason === 'STATED' && winner === null) return 'The stated totals count for everyone, and nobody wins.';
  if (reason === 'DECLINED') return 'The challenge is declined, and the game is called off.';
  if (reason === 'OPERATOR') return "The server's operator ends the game, with no winner.";
  if (reason === 'ABANDONED' && game.starter !== null && game.terms.sharedDice && !game.terms.fixedSeats)
    return 'A player never came to the table, so the game is called off. Nobody loses.';
  if (reason === 'ABANDONED' || (game.terms.idleness === 'ABANDON' && game.timedOut.length > 0))
    return game.sheet?.turn ? 'The sheet was left unfinished, and has no result.' : 'The game is called off.';
  const byForfeit = winnerByForfeit(game);
  if (byForfeit !== null) return describeForfeit(byForfeit, labels);
  if (winner === null) return 'The game ends with no winner.';
  const who = labels[winner];
  const { score, turns } = standings[winner]!;
  if (reason === 'STOPPED') return `The game is ended early, and ${who} wins with ${score}.`;
  if (reason === 'STATED') return `${who} wins with the stated total of ${score}.`;
  if (reason === 'INSTANT_WIN') return `Five 6s: ${who} wins on the spot.`;
  if (standings.length === 1)
    return `${who} reaches ${score} in ${turns} ${turns === 1 ? 'turn' : 'turns'} and wins.`;
  const tied = game.seats.some((seat, index) => index !== winner && !seat.out && seat.score === score);
  if (reason === 'HIGHEST_TOTAL' && tied)
    return `${who} wins the tie at ${score}, having had that total first.`;
  if (reason === 'BEATEN') return `${who} is unbeaten, and wins with ${score}.`;
  return reason === 'TARGET_REACHED' ||
    reason === 'HIGHEST_TOTAL' ||
    (game.terms.onTotals && reason !== 'SUPERNOVA')
    ? `${who} wins with ${score}.`
    : `${who} wins, as ${lastExit(game, labels, reason)}.`;
}

function setUp({ preset, houseRules, rules, coach, practice }: EventData['GameCreated']): string {
  const name = houseRules ? nameOfRules(preset).replace(/ to \d+$/, '') : nameOfRules(preset);
  const notes = [
    houseRules && ` with house rules, to ${rules.target}`,
    practice && ` from event ${practice.from.version} of game ${practice.from.gameId}`,
    coach && ' with the coach on',
  ];
  return `A ${practice ? 'practice ' : ''}game of ${name} is set up${notes.filter(Boolean).join()}.`;
}

function turnStarted(game: Game, who: string, number: number): string {
  if (number === 1 && game.rolls > 0) return `${who} wins the roll-off and takes turn 1.`;
  if (game.setup.practice?.turn.number === number) return `Turn ${number}: ${who} plays on from here.`;
  const { knockOut } = endingOf(game.setup.rules);
  const stakes =
    game.closer === null ? '' : knockOut ? ', to take the lead or be out' : ', for the last time';
  return `Turn ${number}: ${who} to roll${stakes}.`;
}

function banked(game: Game, who: string, { seat, points }: EventData['PointsBanked']): string {
  const leads = game.closer !== null && endingOf(game.setup.rules).knockOut && leader(game) === seat;
  return `${who} banks ${points} for a total of ${game.seats[seat]!.score}${leads ? ', and takes the lead' : ''}.`;
}

const EXITS: Readonly<Record<OutReason, (who: string) => string>> = {
  RESIGNED: (who) => `${who} resigns.`,
  TIMED_OUT: (who) => `${who} runs out of time.`,
  SUPERNOVA: (who) => `A Supernova: five 10s put ${who} out of the game.`,
  BEATEN: (who) => `${who} has not passed the leader, and is out.`,
};

/** One sentence for an event, given the game just after it and `seatLabels`. */
export function narrate({ type, data }: GameEvent, game: Game, labels: readonly string[]): string {
  const who = 'seat' in data && data.seat !== undefined ? (labels[data.seat] ?? `Seat ${data.seat + 1}`) : '';
  const { rules } = game.setup;
  switch (type) {
    case 'GameCreated':
      return data.stated
        ? 'This game was played elsewhere, and only its final totals are stated.'
        : setUp(data);
    case 'SeatTaken':
      return `${who} joins the game.`;
    case 'SeatLeft':
      return `${who} is open again.`;
    case 'SeatAdded':
      return `${who} arrives, and takes the last seat.`;
    case 'SeatReturned':
      return `${who} is back in the game.`;
    case 'GameReopened':
      return game.terms.stated
        ? 'This result corrects an earlier one, which no longer counts.'
        : 'The game is reopened, as it stood before the move that had ended it.';
    case 'ResultStated':
      return `The final totals of ${data.playedAt.slice(0, 10)} are given as ${data.totals.map((total, seat) => `${labels[seat]} ${total}`).join(', ')}: stated, not checked.`;
    case 'TurnStated':
      return `${who}'s turn is given as ${data.points || 'a bust'}: stated, not checked.`;
    case 'TurnCorrected':
      return `${who}'s turn in round ${game.sheet?.turn?.round} is corrected from ${data.from || 'a bust'} to ${data.to || 'a bust'}, for a total of ${game.seats[data.seat]!.score}.`;
    case 'GameStarted':
      return 'The game starts.';
    case 'RollOffRolled':
      return `${who} rolls a ${listFaces(data.dice)} in the roll-off.`;
    case 'TurnStarted':
      return turnStarted(game, who, data.number);
    case 'DiceRolled':
      return data.piggyback && game.phase === 'PLAYING'
        ? `${who} piggybacks on ${game.turn.points} points, and rolls ${listFaces(data.dice)}.`
        : `${who} rolls ${listFaces(data.dice)}.`;
    case 'ThrowVoided':
      return `The throw shows a ${data.flash} while the flash waits, so it is void and ${who} rolls again.`;
    case 'DiceSetAside':
      return keep(game, who, data);
    case 'TurnBusted':
      return bust(game, who, data);
    case 'PenaltyCharged':
      return `${who} pays a penalty of ${data.points} and drops to ${game.seats[data.seat]!.score}.`;
    case 'PointsBanked':
      return banked(game, who, data);
    case 'SeatEntered':
      return `${who} has entered and is on the board.`;
    case 'SeatBumped':
      return `${who} is bumped back to ${data.to}.`;
    case 'LastTurnsBegan':
      return `${who} has reached ${rules.target}: ${endingOf(rules).lastTurns ?? 'the game is won'}${rules.game === 'wimpout' && endingOf(rules).knockOut ? ' (Last Licks)' : ''}.`;
    case 'TimeCalled':
      return 'Time is called: the game ends once everyone has had the same number of turns.';
    case 'TimeCallLifted':
      return 'The call of time is taken back, and the game goes on.';
    case 'MoveUndone':
      return `${who} takes back ${game.phase === 'PLAYING' && game.turn.step === 'KEEP' ? 'the keep' : 'the latest move'}.`;
    case 'ChainCommitted':
      return `${who} sits down, and adds randomness to the dice.`;
    case 'ThrowRequested':
      return data.seat === undefined ? 'The dice are shaken for the roll-off.' : `${who} shakes the dice.`;
    case 'SeedReplaced':
      return 'The server was restored from a copy, so the dice come from a new seed from here on.';
    case 'ClockExtended':
      if (data.absent)
        return `${who} has yet to come to the table, and gets ${timeSpan(data.milliseconds / 1000)} more.`;
      return `The server was down, so ${who} gets ${timeSpan(Math.ceil(data.milliseconds / 1000))} back on the clock.`;
    case 'SeatWentOut':
      return EXITS[data.reason](who);
    case 'GameEnded':
      return ending(game, labels, data);
  }
}
