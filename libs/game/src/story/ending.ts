import { msg, type Message } from '@rollbook/messages';
import type { EventData } from '../events.js';
import { seatsThatForfeit } from '../result.js';
import type { Game } from '../state.js';

/** The seat that has won a pairing's score sheet because the others left it, whatever the totals. */
export function winnerByForfeit(game: Game): number | null {
  const left = game.sheet && game.phase === 'FINISHED' ? seatsThatForfeit(game) : [];
  const stayed = [...game.seats.keys()].filter((seat) => !left.includes(seat));
  return left.length > 0 && stayed.length === 1 ? stayed[0]! : null;
}

export const describeForfeit = (winner: number, labels: readonly string[]): Message =>
  labels.length > 2
    ? msg('Everyone else has left the table, and {who} wins it.', { who: labels[winner]! })
    : msg('{loser} forfeits the pairing, and {who} wins it.', {
        loser: labels[1 - winner]!,
        who: labels[winner]!,
      });

export const describeInstantWin = ({ setup }: Game, who: string): Message =>
  setup.rules.game === 'farkle'
    ? msg('Six alike: {who} wins on the spot.', { who })
    : msg('Five 6s: {who} wins on the spot.', { who });

/** A win by being left alone at the table. */
function lastOneIn(
  { timedOut, resigned }: Game,
  labels: readonly string[],
  who: string,
  reason: string,
): Message {
  if (reason === 'TIMED_OUT')
    return msg('{who} wins, as {loser} ran out of time.', { who, loser: labels[timedOut.at(-1)!]! });
  return reason === 'RESIGNED'
    ? msg('{who} wins, as {loser} resigned.', { who, loser: labels[resigned.at(-1)!]! })
    : msg('{who} wins, as everyone else is out.', { who });
}

export function describeEnding(
  game: Game,
  labels: readonly string[],
  { reason, standings }: EventData['GameEnded'],
): Message {
  const winner = game.phase === 'FINISHED' ? game.winner : null;
  if (reason === 'EVENT_LIMIT')
    return msg('The game has reached its limit of events, and ends with no winner.');
  if (reason === 'STATED' && winner === null)
    return msg('The stated totals count for everyone, and nobody wins.');
  if (reason === 'DECLINED') return msg('The challenge is declined, and the game is called off.');
  if (reason === 'OPERATOR') return msg("The server's operator ends the game, with no winner.");
  if (reason === 'ABANDONED' && game.starter !== null && game.terms.sharedDice && !game.terms.fixedSeats)
    return msg('A player never came to the table, so the game is called off. Nobody loses.');
  if (reason === 'ABANDONED' || (game.terms.idleness === 'ABANDON' && game.timedOut.length > 0))
    return game.sheet?.turn
      ? msg('The sheet was left unfinished, and has no result.')
      : msg('The game is called off.');
  const byForfeit = winnerByForfeit(game);
  if (byForfeit !== null) return describeForfeit(byForfeit, labels);
  if (winner === null) return msg('The game ends with no winner.');
  const who = labels[winner]!;
  const { score, turns } = standings[winner]!;
  if (reason === 'STOPPED')
    return msg('The game is ended early, and {who} wins with {score}.', { who, score });
  if (reason === 'STATED') return msg('{who} wins with the stated total of {score}.', { who, score });
  if (reason === 'INSTANT_WIN') return describeInstantWin(game, who);
  if (standings.length === 1)
    return msg('{who} reaches {score} in {turns, plural, one {# turn} other {# turns}} and wins.', {
      who,
      score,
      turns,
    });
  const tied = game.seats.some((seat, index) => index !== winner && !seat.out && seat.score === score);
  if (reason === 'HIGHEST_TOTAL' && game.playOff !== null)
    return msg('{who} wins the play-off with {score}.', { who, score });
  if (reason === 'HIGHEST_TOTAL' && tied)
    return msg('{who} wins the tie at {score}, having had that total first.', { who, score });
  if (reason === 'BEATEN') return msg('{who} is unbeaten, and wins with {score}.', { who, score });
  return reason === 'TARGET_REACHED' ||
    reason === 'HIGHEST_TOTAL' ||
    (game.terms.onTotals && reason !== 'SUPERNOVA')
    ? msg('{who} wins with {score}.', { who, score })
    : lastOneIn(game, labels, who, reason);
}
