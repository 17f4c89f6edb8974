import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { commitTo, deriveSeed, idOfKey, throwDice } from '@rollbook/fair-dice';
import {
  apiPosition,
  begin,
  decide,
  evolve,
  MAX_EVENTS,
  RULES_VERSION,
  MAX_SEATS,
  MAX_TABLE_SEATS,
  nameProblem,
  readBotMove,
  tidyName,
  type ApiPosition,
  type BotMove,
  type Command,
  type Cup,
  type GameEvent,
  type Move,
  type Setup,
} from '@rollbook/game';
import { english } from '@rollbook/messages';
import { chain, emptyHead, RECORD_FORMAT, writeRecord } from '@rollbook/record';
import { type HouseRules } from '@rollbook/rules';
import { plainFace, rulesOf } from './presets.js';

export interface GameOptions {
  readonly preset: string;
  readonly houseRules?: HouseRules | null;
  /** A name for each seat. */
  readonly seats: readonly string[];
  /** With `TABLE`, each roll names its faces. */
  readonly dice?: 'SERVER' | 'TABLE';
  /** The same seed and moves give the same throws. Random if left out. */
  readonly seed?: string;
}

/** A bot's move. With table dice, a roll also gives its `faces`. */
export type GameMove =
  | Exclude<BotMove, { move: 'roll' }>
  | { readonly move: 'roll'; readonly piggyback?: boolean; readonly faces?: readonly (string | number)[] };

export interface MemoryGame {
  readonly position: ApiPosition;
  /** Makes a move for the seat on turn, and gives the new position. An `IllegalMove` changes nothing. */
  play(move: GameMove): ApiPosition;
  /** The game so far, as the text of a record file. It is not signed. */
  record(): string;
}

export class IllegalMove extends Error {
  override readonly name = 'IllegalMove';

  constructor(
    message: string,
    /** The id of the rule that refuses it. Null for something that is no move at all. */
    readonly rule: string | null,
    readonly position: ApiPosition,
  ) {
    super(message);
  }
}

const OWNER = 'local';

function namesOf({ seats, dice }: GameOptions): string[] {
  const most = dice === 'TABLE' ? MAX_TABLE_SEATS : MAX_SEATS;
  if (!Array.isArray(seats) || seats.length < 1 || seats.length > most)
    throw new RangeError(`The seats must be a list of 1 to ${most} names.`);
  return Array.from(seats, (name: unknown) => {
    const problem = typeof name === 'string' ? nameProblem(name) : 'must be a string';
    if (problem !== null) throw new RangeError(`A seat's name ${problem}.`);
    return tidyName(name as string);
  });
}

function setupOf(options: GameOptions, seats: number, seed: string): Setup {
  const { preset, dice = 'SERVER' } = options;
  if (dice !== 'SERVER' && dice !== 'TABLE') throw new RangeError('The dice must be SERVER or TABLE.');
  const { rules, houseRules } = rulesOf(preset, options.houseRules);
  return {
    preset,
    houseRules,
    rules,
    rulesVersion: RULES_VERSION,
    seats: Array.from({ length: seats }, () => ({ kind: 'LOCAL', playerId: OWNER, level: null })),
    creator: OWNER,
    listed: false,
    moveSeconds: null,
    maxEvents: MAX_EVENTS,
    ...(dice === 'SERVER'
      ? { commitment: commitTo(seed), secretId: OWNER }
      : { commitment: null, secretId: null }),
  };
}

function readMove(given: GameMove): Move | { readonly problem: string } {
  const move = readBotMove(given);
  if ('problem' in move || move.type !== 'roll' || !('faces' in given) || given.faces == null) return move;
  return Array.isArray(given.faces)
    ? { ...move, faces: Array.from(given.faces, plainFace) }
    : { problem: 'faces must be a list.' };
}

/** A game that has started: the roll-off is over, and a seat has the turn. */
export function createGame(options: GameOptions): MemoryGame {
  if (typeof options !== 'object' || options === null)
    throw new TypeError('createGame takes an object with a preset and seats.');
  const names = namesOf(options);
  const secret = String(options.seed ?? bytesToHex(randomBytes(32)));
  const gameId = idOfKey(secret);
  const seed = deriveSeed(secret, gameId);
  const cup: Cup = {
    throw: (roll, entropy, dice) => throwDice({ seed, gameId, roll, entropy }, dice),
    reveal: () => seed,
  };
  const data = setupOf(options, names.length, seed);
  const created = { type: 'GameCreated', at: new Date().toISOString(), data } as const;
  const events: GameEvent[] = [created];
  let game = begin(created);
  const position = (): ApiPosition => apiPosition(game, names);

  function run(command: Command): void {
    const decision = decide(game, command, { at: new Date().toISOString(), cup });
    if (decision.kind === 'conflict') throw new IllegalMove(english(decision.message), null, position());
    if (decision.kind === 'refused') {
      const { message, rule } = decision.objections[0]!;
      throw new IllegalMove(english(message), rule, position());
    }
    game = decision.events.reduce(evolve, game);
    events.push(...decision.events);
  }

  run({ type: 'start' });
  return {
    get position() {
      return position();
    },
    play(given) {
      const move = readMove(given);
      if ('problem' in move) throw new IllegalMove(move.problem, null, position());
      run({ ...move, seat: game.phase === 'PLAYING' ? game.turn.seat : 0 });
      return position();
    },
    record() {
      const history = { events: chain(emptyHead(gameId), events), refusals: [] };
      return writeRecord({ format: RECORD_FORMAT, gameId, names, ...history });
    },
  };
}
