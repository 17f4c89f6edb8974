import { commitTo, deriveSeed, throwDice } from '@rollbook/fair-dice';
import {
  apiObjection,
  begin,
  decide,
  evolve,
  RULES_VERSION,
  turnOf,
  type BotLevel,
  type Command,
  type Cup,
  type EventOf,
  type Game,
  type GameInPlay,
  type MoveCommand,
  type SeatSetup,
} from '@rollbook/game';
import { chain, emptyHead, RECORD_FORMAT, signerOf, type GameRecord, type Refusal } from '@rollbook/record';
import { diceGameOf, resolveRules, type HouseRules } from '@rollbook/rules';
import { botMove, CASUAL, viewOf } from '@rollbook/strategy';

import { shippedTable } from '@rollbook/tables';

export const TEST_SECRET = 'a secret for tests only';

export interface GamePlan {
  preset: string;
  houseRules?: HouseRules;
  /** A number of people, or each seat's kind. A person joins each OPEN seat. Two people by default. */
  seats?: number | readonly SeatSetup['kind'][];
  seed?: number;
  /** The present one by default. */
  rulesVersion?: number;
  dice?: 'SERVER' | 'TABLE';
  /** How often, from 0 to 1, a person tries an illegal move first. */
  mistakes?: number;
  /** How often a move is someone's resignation. */
  resignations?: number;
  /** Stop after this many moves, leaving the record unfinished and unsigned. */
  maxMoves?: number;
  /** The game's limit of events. None by default. */
  maxEvents?: number;
  /** The level of each seat that is a bot. CASUAL by default. */
  levels?: readonly (BotLevel | null)[];
  /** Moves for the bots, where it gives a move. It can see the dice to come. */
  botMove?: (game: GameInPlay, cup: Cup) => MoveCommand | undefined;
  /** Sees the position before each move. */
  watch?: (game: GameInPlay) => void;
}

/** Repeatable numbers from 0 up to 1. */
export function seededRandom(seed: number) {
  let count = 0;
  return () => {
    let x = Math.imul(seed, 0x85ebca6b) + Math.imul(++count, 0x9e3779b9);
    x = Math.imul(x ^ (x >>> 16), 0x7feb352d);
    x = Math.imul(x ^ (x >>> 15), 0x846ca68b);
    return ((x ^ (x >>> 16)) >>> 0) / 2 ** 32;
  };
}

const gameIdOf = (plan: GamePlan) => `${plan.preset}-${plan.seed ?? 1}`;
const timeOf = (version: number) => new Date(Date.UTC(2026, 0, 1, 0, 0, version)).toISOString();

export function gameCreated(plan: GamePlan): EventOf<'GameCreated'> {
  const { preset, seats = 2, dice = 'SERVER' } = plan;
  const resolved = resolveRules(preset, plan.houseRules);
  if ('problem' in resolved) throw new Error(`${resolved.field} ${resolved.problem}`);
  const kinds = typeof seats === 'number' ? Array.from({ length: seats }, () => 'LOCAL' as const) : seats;
  return {
    type: 'GameCreated',
    at: timeOf(0),
    data: {
      preset,
      rules: resolved.rules,
      houseRules: resolved.houseRules,
      rulesVersion: plan.rulesVersion ?? RULES_VERSION,
      seats: kinds.map((kind, seat) => ({
        kind,
        playerId: kind === 'LOCAL' ? 'creator' : null,
        level: kind === 'BOT' ? (plan.levels?.[seat] ?? 'CASUAL') : null,
      })),
      creator: 'creator',
      listed: true,
      moveSeconds: null,
      ...(plan.maxEvents && { maxEvents: plan.maxEvents }),
      commitment: dice === 'SERVER' ? commitTo(deriveSeed(TEST_SECRET, gameIdOf(plan))) : null,
      secretId: dice === 'SERVER' ? 'test' : null,
    },
  };
}

/** Plays with the real engine, dice, chain and signature. The same plan gives the same record. */
export function playLive(plan: GamePlan): { record: GameRecord; game: Game } {
  const { dice = 'SERVER', mistakes = 0.05, resignations = 0, maxMoves = 50_000 } = plan;
  const random = seededRandom(plan.seed ?? 1);
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)]!;
  const gameId = gameIdOf(plan);
  const seed = deriveSeed(TEST_SECRET, gameId);
  const cup: Cup = {
    throw: (roll, entropy, hand) => throwDice({ seed, gameId, roll, entropy }, hand),
    reveal: () => seed,
  };
  const created = gameCreated(plan);
  const events = chain(emptyHead(gameId), [created]);
  const refusals: Refusal[] = [];
  let game = begin(created) as Game;

  const send = (command: Command) => {
    const decision = decide(game, command, { at: timeOf(game.version), cup });
    if (decision.kind !== 'accepted')
      throw new Error(`${JSON.stringify(command)} met ${JSON.stringify(decision)}`);
    events.push(...chain(events.at(-1)!, decision.events));
    game = decision.events.reduce(evolve, game);
  };

  const blunder = (now: GameInPlay) => {
    const seat = pick(now.seats.map((_, index) => index));
    const move = pick([{ type: 'bank' }, { type: 'setAside', dice: [pick(now.turn.hand)] }] as const);
    const at = timeOf(now.version);
    const decision = decide(now, { ...move, seat }, { at, cup });
    const room = refusals.filter((refusal) => refusal.seat === seat).length < 100;
    if (decision.kind === 'refused' && room && now.seats[seat]!.kind !== 'BOT')
      refusals.push({ ...apiObjection(decision.objections[0]!), version: now.version, seat, at, move });
  };

  // People play like the casual bot, but one move in four is a whim.
  const personsMove = (now: GameInPlay): MoveCommand => {
    const { seat, keeps, canBank, hand, piggyback } = turnOf(now);
    const whim = random() < 0.25;
    if (keeps.length > 0) {
      const { points, ...choice } = pick(keeps);
      return { ...(whim ? { type: 'setAside', ...choice } : CASUAL.choose(viewOf(now))), seat };
    }
    if (canBank && (whim ? random() < 0.5 : CASUAL.choose(viewOf(now)).type === 'bank'))
      return { type: 'bank', seat };
    const taken = piggyback && random() < 0.5 ? piggyback : null;
    const roll = { type: 'roll', seat, ...(taken && { piggyback: true }) } as const;
    if (dice === 'SERVER') return { ...roll, entropy: random().toString(36).slice(2) };
    return { ...roll, faces: (taken?.hand ?? hand).map((id) => pick(diceGameOf(now.setup.rules).dice[id]!)) };
  };

  created.data.seats.forEach(({ kind }, seat) => {
    if (kind === 'OPEN') send({ type: 'join', playerId: `guest-${seat}` });
  });
  send({ type: 'start', entropy: 'start' });
  for (let moves = 0; game.phase === 'PLAYING' && moves < maxMoves; moves++) {
    const now = game;
    plan.watch?.(now);
    if (random() < mistakes) blunder(now);
    const people = now.seats.flatMap(({ kind, out }, seat) => (kind === 'BOT' || out ? [] : [seat]));
    if (people.length > 0 && random() < resignations) send({ type: 'resign', seat: pick(people) });
    else
      send(
        people.includes(now.turn.seat)
          ? personsMove(now)
          : (plan.botMove?.(now, cup) ?? botMove(now, shippedTable)),
      );
  }

  const names = game.seats.map(({ kind }, seat) => (kind === 'BOT' ? 'Computer' : `Player ${seat + 1}`));
  const signed = game.phase === 'FINISHED' && { signature: signerOf(TEST_SECRET).sign(events.at(-1)!.hash) };
  return {
    game,
    record: { format: RECORD_FORMAT, gameId, events, names, refusals, ...signed },
  };
}

export function playGame(plan: GamePlan): GameRecord {
  return playLive(plan).record;
}
