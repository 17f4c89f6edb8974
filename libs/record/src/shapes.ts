import { isEntropy } from '@rollbook/fair-dice';
import {
  BOT_LEVELS,
  END_REASONS,
  MAX_TABLE_SEATS,
  OUT_REASONS,
  RULES_VERSION,
  type EventData,
  type EventType,
} from '@rollbook/game';
import { completeRules, DICE_GAMES, resolveRules, type Rules } from '@rollbook/rules';
import * as z from 'zod/mini';
import type { Refusal } from './format.js';

// Shapes say only what can be folded and shown safely. Whether a value is right is for the audit.

const int = z.int();
const text = z.string().check(z.maxLength(1000));
const upTo = <T extends z.ZodMiniType>(max: number, item: T): z.ZodMiniArray<T> =>
  z.array(item).check(z.maxLength(max));
const seat = z.int().check(z.gte(0), z.lt(MAX_TABLE_SEATS));
const piggyback = z.optional(z.literal(true));
const strategy = z.optional(text);
const entropy = z.optional(z.string().check(z.refine(isEntropy)));
const face = z.enum([...new Set(Object.values(DICE_GAMES).flatMap((game) => game.dice.flat()))]);
const dieId = z.int().check(z.gte(0), z.lte(5));
const dice = upTo(6, z.object({ id: dieId, face }));
const standing = { score: int, turns: int, busts: int, bestTurn: int };
const thrown = { seat, dice, roll: z.optional(int), entropy };

export const HEX_32_BYTES = z.string().check(z.regex(/^[0-9a-f]{64}$/));
export const TIME = z.iso.datetime({ precision: 3 });

const share = z.object({ seat, kind: z.enum(['ANCHOR', 'LINK', 'ENTROPY']), value: text });
const mixed = { shares: z.optional(upTo(2 * MAX_TABLE_SEATS, share)), mix: z.optional(HEX_32_BYTES) };

/** A whole set of options, each within its bounds. */
function isRules(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const preset = Object.entries(DICE_GAMES).find(([kind]) => kind === (value as Rules).game)?.[1].presets[0];
  if (!preset) return false;
  const { game, ...options }: Record<string, unknown> = { ...completeRules(value as Rules) };
  if ('problem' in resolveRules(preset.id, options)) return false;
  return Object.keys(preset.rules).every(
    (option) =>
      option === 'game' || (option === 'penalty' ? options[option] !== undefined : options[option] != null),
  );
}

// Strict, since the whole of it is folded into the game.
const PRACTICE = z.strictObject({
  from: z.strictObject({ gameId: text, version: z.int().check(z.gte(1)), hash: HEX_32_BYTES }),
  seats: upTo(
    MAX_TABLE_SEATS,
    z.strictObject({
      ...standing,
      entered: z.boolean(),
      strikes: int,
      out: z.boolean(),
      scoredAt: z.int().check(z.lte(0)),
    }),
  ),
  starter: seat,
  closer: z.nullable(seat),
  playOff: z.optional(z.int()),
  turn: z.strictObject({
    number: z.int32().check(z.gte(1)),
    round: z.int32().check(z.gte(1)),
    seat,
    step: z.enum(['ROLL', 'KEEP', 'CHOOSE']),
    points: int,
    hand: upTo(6, dieId),
    lastThrow: dice,
    aside: dice,
    flash: z.nullable(face),
    hotDice: z.boolean(),
    piggyback: z.nullable(z.strictObject({ points: int, hand: upTo(6, dieId) })),
  }),
});

export const EVENT_SHAPES: { readonly [Type in EventType]: z.ZodMiniType<EventData[Type]> } = {
  GameCreated: z.object({
    preset: text,
    houseRules: z.nullable(z.record(z.string(), z.unknown())),
    rules: z.custom<Rules>(isRules),
    rulesVersion: z.int().check(z.gte(1)),
    seats: upTo(
      MAX_TABLE_SEATS,
      z.object({
        kind: z.enum(['LOCAL', 'OPEN', 'BOT']),
        playerId: z.nullable(text),
        level: z.nullable(z.enum(BOT_LEVELS)),
      }),
    ).check(z.minLength(1)),
    keptFor: z.optional(upTo(MAX_TABLE_SEATS, z.nullable(text))),
    fixedSeats: z.optional(z.literal(true)),
    stated: z.optional(z.literal(true)),
    deviceDice: z.optional(z.literal(true)),
    rated: z.optional(z.literal(true)),
    coach: z.optional(z.literal(true)),
    practice: z.optional(PRACTICE),
    creator: text,
    listed: z.boolean(),
    moveSeconds: z.nullable(z.int().check(z.gte(1))),
    idleSeconds: z.optional(z.int().check(z.gte(1))),
    maxEvents: z.optional(z.int().check(z.gte(2))),
    commitment: z.nullable(HEX_32_BYTES),
    secretId: z.nullable(text),
    restoredAt: z.optional(TIME),
  }),
  SeatTaken: z.object({ seat, playerId: text }),
  SeatLeft: z.object({ seat }),
  GameStarted: z.object({ entropy, ...mixed }),
  ChainCommitted: z.object({ seat, anchor: HEX_32_BYTES }),
  ThrowRequested: z.object({
    seat: z.optional(seat),
    asked: upTo(MAX_TABLE_SEATS, seat),
    entropy,
    piggyback,
    strategy,
  }),
  SeatAdded: z.object({ seat }),
  SeatReturned: z.object({ seat }),
  GameReopened: z.object({
    gameId: text,
    hash: HEX_32_BYTES,
    playedAt: z.optional(TIME),
    rulesVersion: z.optional(z.int().check(z.gte(3), z.lte(RULES_VERSION))),
  }),
  SeedReplaced: z.object({ seed: text, commitment: HEX_32_BYTES, secretId: text, restoredAt: TIME }),
  RollOffRolled: z.object(thrown),
  TurnStarted: z.object({ seat, number: int, round: int }),
  DiceRolled: z.object({ ...thrown, ...mixed, piggyback, strategy }),
  TurnStated: z.object({ seat, points: int }),
  TurnCorrected: z.object({ seat, turn: int, from: int, to: int }),
  ThrowVoided: z.object({ seat, flash: face }),
  DiceSetAside: z.object({
    seat,
    dice: upTo(6, dieId),
    points: int,
    sunAs: z.optional(int),
    flash: z.optional(face),
    strategy,
  }),
  TurnBusted: z.object({ seat, lost: int, strikes: int }),
  PenaltyCharged: z.object({ seat, points: int }),
  PointsBanked: z.object({ seat, points: int, strategy }),
  SeatEntered: z.object({ seat }),
  SeatBumped: z.object({ seat, to: int }),
  LastTurnsBegan: z.object({ seat }),
  PlayOffBegan: z.object({ seats: z.array(seat), turn: z.int() }),
  TimeCalled: z.object({}),
  TimeCallLifted: z.object({}),
  ClockExtended: z.object({
    seat,
    milliseconds: z.int().check(z.gte(1)),
    absent: z.optional(z.literal(true)),
  }),
  MoveUndone: z.object({ seat, toVersion: int, out: z.optional(upTo(MAX_TABLE_SEATS, seat)) }),
  SeatWentOut: z.object({ seat, reason: z.enum(OUT_REASONS) }),
  ResultStated: z.object({ playedAt: TIME, totals: upTo(MAX_TABLE_SEATS, int), winner: z.nullable(seat) }),
  GameEnded: z.object({
    winner: z.nullable(seat),
    reason: z.enum(END_REASONS),
    seed: z.nullable(text),
    seedLost: z.optional(z.literal(true)),
    standings: upTo(MAX_TABLE_SEATS, z.object(standing)),
  }),
};

export const REFUSAL_SHAPE: z.ZodMiniType<Refusal> = z.object({
  rule: text,
  message: text,
  version: z.int32(),
  seat,
  at: TIME,
  move: z.discriminatedUnion('type', [
    z.object({ type: z.literal('roll'), entropy, faces: z.optional(upTo(100, text)), piggyback }),
    z.object({
      type: z.literal('setAside'),
      // Release 0.1.0 could take null for a die, which it rightly refused, and recorded.
      dice: upTo(100, z.nullable(int) as z.ZodMiniType<number>),
      sunAs: z.nullish(int),
      flash: z.nullish(text),
    }),
    z.object({ type: z.literal('bank') }),
    z.object({ type: z.literal('undo') }),
    z.object({ type: z.literal('resign') }),
    z.object({ type: z.literal('scoreTurn'), points: int }),
    z.object({ type: z.literal('correctTurn'), turn: int, points: int }),
    z.object({ type: z.literal('returnSeat') }),
    z.object({ type: z.literal('endGame') }),
  ]),
});
