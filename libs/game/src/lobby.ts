import { msg, text } from '@rollbook/messages';
import { mixFor, seatsThatCount } from './chains/shares.js';
import type { Decision, LobbyCommand } from './commands.js';
import type { Draft } from './draft.js';
import type { Mixed, Setup } from './events.js';
import { diceSourceOf, seatsOf, type Game } from './state.js';

const conflict = (message: string): Decision => ({ kind: 'conflict', message: msg(message) });

function tooLate(game: Game): Decision {
  return conflict(
    game.phase === 'FINISHED' ? text('This game is over.') : text('This game has already started.'),
  );
}

export function openSeats(game: Game): number[] {
  return game.seats.flatMap((seat, index) => (seat.kind === 'OPEN' && seat.playerId === null ? [index] : []));
}

/** The empty seats that a player would take: those that are kept for them, or else the first that is kept for nobody. */
export function seatsToTake(game: Game, playerId: string | null): number[] {
  const open = (kept: string | null): number[] =>
    openSeats(game).filter((seat) => (game.setup.keptFor?.[seat] ?? null) === kept);
  return playerId !== null && open(playerId).length > 0 ? open(playerId) : open(null).slice(0, 1);
}

/** The players whose kept seats are still empty. */
export function challenged(game: Game): string[] {
  return game.phase === 'WAITING'
    ? [...new Set(openSeats(game).flatMap((seat) => game.setup.keptFor?.[seat] ?? []))]
    : [];
}

/** Why a game so set up cannot be rated, or null if it can. */
export function whyUnrated({
  listed,
  commitment,
  houseRules,
  seats,
  coach,
}: Pick<Setup, 'listed' | 'commitment' | 'houseRules' | 'seats' | 'coach'>): string | null {
  if (!listed) return 'must be listed';
  if (coach) return 'can have no coach';
  if (commitment === null) return 'needs server dice';
  if (houseRules !== null) return 'can have no house rules';
  const local = seats.filter(({ kind }) => kind === 'LOCAL').length;
  return seats.length < 2 || local > 1 || seats.some(({ kind }) => kind === 'BOT')
    ? 'needs two or more seats, with a different player in each, and no computer'
    : null;
}

function decline(draft: Draft, playerId: string): Decision {
  if (draft.game.phase !== 'WAITING') return tooLate(draft.game);
  if (!challenged(draft.game).includes(playerId))
    return conflict(text('No empty seat of this game is kept for you.'));
  draft.end(null, 'DECLINED');
  return draft.accepted();
}

function join(draft: Draft, playerId: string): Decision {
  const { game } = draft;
  if (seatsOf(game, playerId).length > 0) return draft.accepted();
  if (game.phase !== 'WAITING') return tooLate(game);
  const seats = seatsToTake(game, playerId);
  if (seats.length === 0)
    return conflict(
      openSeats(game).length > 0
        ? text("This game's empty seats are kept for others.")
        : text('This game has no seat left.'),
    );
  for (const seat of seats) draft.add('SeatTaken', { seat, playerId });
  return draft.accepted();
}

function leave(draft: Draft, playerId: string): Decision {
  const { game } = draft;
  if (game.phase !== 'WAITING') return tooLate(game);
  if (playerId === game.setup.creator) draft.end(null, 'ABANDONED');
  else for (const seat of seatsOf(game, playerId)) draft.add('SeatLeft', { seat });
  return draft.accepted();
}

function rollOff(draft: Draft, mix?: string): number {
  let contenders = draft.game.seats.map((_, seat) => seat);
  while (contenders.length > 1) {
    const faces = contenders.map((seat) => {
      const thrown = draft.throwFromCup(seat, [0], draft.game.entropy, mix);
      draft.add('RollOffRolled', thrown);
      return Number(thrown.dice[0]!.face);
    });
    const highest = Math.max(...faces);
    contenders = contenders.filter((_, index) => faces[index] === highest);
  }
  return contenders[0]!;
}

function start(draft: Draft, entropy = '', present: readonly number[] = []): Decision {
  const { game } = draft;
  if (game.phase !== 'WAITING') return tooLate(game);
  const open = openSeats(game).length;
  if (open > 0)
    return {
      kind: 'conflict',
      message: msg('This game still waits for {open, plural, one {a player} other {# players}} to join.', {
        open,
      }),
    };
  const shared = game.terms.sharedDice && hasRollOff(game);
  const asked = shared ? seatsThatCount(game, undefined, present) : [];
  if (asked.length > 0) draft.add('ThrowRequested', { entropy, asked });
  else beginPlay(draft, entropy, shared ? mixFor(game, {}, []) : {});
  return draft.accepted();
}

/** A tournament shares its starts out, so its pairings have none. */
const hasRollOff = ({ setup }: Game): boolean =>
  diceSourceOf(setup) === 'SERVER' && !setup.practice && !setup.fixedSeats;

export function beginPlay(draft: Draft, entropy: string, mixed: Mixed): void {
  const { game } = draft;
  draft.add('GameStarted', diceSourceOf(game.setup) === 'SERVER' ? { entropy, ...mixed } : {});
  const starter = hasRollOff(game) ? rollOff(draft, mixed.mix) : 0;
  const { seat, number, round } = game.setup.practice?.turn ?? { seat: starter, number: 1, round: 1 };
  draft.add('TurnStarted', { seat, number, round });
}

export function decideInLobby(draft: Draft, command: LobbyCommand): Decision {
  switch (command.type) {
    case 'join':
      return join(draft, command.playerId);
    case 'leave':
      return leave(draft, command.playerId);
    case 'decline':
      return decline(draft, command.playerId);
    case 'start':
      return start(draft, command.entropy, command.present);
  }
}
