import { diceGameOf, type Rules } from '@rollbook/rules';
import type { EventData } from './events.js';
import { hasThirdRules, type Game, type SeatState } from './state.js';

/** Each goes through the whole sheet, whenever the game is read. So those past this, in a forged record, are ignored. */
export const MAX_CORRECTIONS = 500;

/** A turn that has ended in a bank or a bust. */
export interface SheetTurn {
  readonly number: number;
  readonly round: number;
  readonly seat: number;
  /** 0 for a bust. */
  readonly points: number;
  /** What was first written down, if it has been corrected. */
  readonly was: number | null;
  /** Given as one number, and not throw by throw. */
  readonly stated: boolean;
  /** The seats that its bank bumped. */
  readonly bumped: readonly number[];
  /** It was a last throw, which is banked however small it is. */
  readonly lastThrow?: true;
  /** It ended in a bust, after a keep that was enough to enter with. */
  readonly opened?: true;
}

/** Newest first, so that adding to it copies nothing. A turn's newest entry is the one that counts. */
export interface Sheet {
  readonly turn?: SheetTurn;
  readonly earlier?: Sheet;
}

/** In order of play. */
export function turnsOn(sheet: Sheet | null): SheetTurn[] {
  const turns = new Map<number, SheetTurn>();
  for (let entry = sheet ?? undefined; entry?.turn; entry = entry.earlier)
    if (!turns.has(entry.turn.number)) turns.set(entry.turn.number, entry.turn);
  return [...turns.values()].sort((a, b) => a.number - b.number);
}

export function writeDown(game: Game, turn: SheetTurn | undefined): Game {
  return game.sheet && turn ? { ...game, sheet: { turn, earlier: game.sheet } } : game;
}

/** What one seat's turns come to, bumps aside. */
export interface Tally extends Pick<SeatState, 'score' | 'strikes' | 'busts' | 'bestTurn'> {
  /** What each turn cost in a penalty. */
  readonly penalties: readonly number[];
}

export function tallyOf(rules: Rules, turns: readonly SheetTurn[]): Tally {
  const penalty = diceGameOf(rules).penalty(rules);
  let [score, strikes, busts, bestTurn] = [0, 0, 0, 0];
  const penalties = turns.map(({ points }) => {
    if (points > 0) strikes = penalty?.consecutive ? 0 : strikes;
    else [busts, strikes] = [busts + 1, penalty ? strikes + 1 : 0];
    const charged = strikes === penalty?.after ? penalty.points : 0;
    if (charged > 0) strikes = 0;
    score += points - charged;
    bestTurn = Math.max(bestTurn, points);
    return charged;
  });
  return { score, strikes, busts, bestTurn, penalties };
}

/** The game with one turn changed. That seat's strikes and penalties are worked out again, and bumps stand. */
export function corrected(
  game: Game,
  { seat, turn: number, to }: Omit<EventData['TurnCorrected'], 'from'>,
): Game {
  if (game.phase !== 'PLAYING' || game.corrections >= MAX_CORRECTIONS) return game;
  const { rules } = game.setup;
  const corrections = game.corrections + 1;
  const turns = turnsOn(game.sheet).filter((turn) => turn.seat === seat);
  const old = turns.find((turn) => turn.number === number);
  if (!old) return { ...game, corrections };
  const mended = { ...old, points: to, was: old.was ?? old.points };
  const [before, after] = [turns, turns.with(turns.indexOf(old), mended)].map((each) => tallyOf(rules, each));
  const { strikes, busts, bestTurn } = after!;
  const was = game.seats[seat]!;
  const score = was.score + after!.score - before!.score;
  // An opening that was made in one throw needed no bank.
  const entered = bestTurn > 0 || (was.entered && before!.bestTurn === 0);
  const scoredAt = score === was.score ? was.scoredAt : game.version;
  const seats = game.seats.with(seat, { ...was, score, strikes, busts, bestTurn, entered, scoredAt });
  const closer =
    game.playOff !== null || seats.some((each) => each.score >= rules.target) ? game.closer : null;
  const turn = { ...game.turn, piggyback: null };
  const changed = writeDown({ ...game, seats, closer, turn, corrections }, mended);
  return closer === null && hasThirdRules(game) ? withNobodyBeaten(changed) : changed;
}

/** Nobody has reached the target after all, so nobody can be out for not having passed them. */
function withNobodyBeaten(game: Game): Game {
  const seats = game.seats.map((seat, index) =>
    game.beaten.includes(index) ? { ...seat, out: false } : seat,
  );
  return { ...game, seats, beaten: [] };
}
