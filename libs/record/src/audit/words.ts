import type { EventType } from '@rollbook/game';

/** Findings are read by players, so they name events and their fields as a player would. */
const EVENTS: Readonly<Record<EventType, string>> = {
  GameCreated: 'set-up',
  SeatTaken: 'joining',
  SeatLeft: 'leaving',
  GameStarted: 'start',
  SeatAdded: 'arrival',
  SeatReturned: 'return',
  GameReopened: 'reopening',
  SeedReplaced: 'change of seed',
  ChainCommitted: 'commitment to a chain',
  ThrowRequested: 'request for a throw',
  TurnStated: 'stated turn',
  TurnCorrected: 'correction',
  RollOffRolled: 'roll-off throw',
  TurnStarted: 'new turn',
  DiceRolled: 'throw',
  ThrowVoided: 'void throw',
  DiceSetAside: 'keep',
  TurnBusted: 'bust',
  PenaltyCharged: 'penalty',
  PointsBanked: 'bank',
  SeatEntered: 'first score on the board',
  SeatBumped: 'bump',
  LastTurnsBegan: 'call for last turns',
  PlayOffBegan: 'play-off',
  TimeCalled: 'call of time',
  TimeCallLifted: 'lifting of the call of time',
  ClockExtended: 'grant of more time',
  MoveUndone: 'undo',
  SeatWentOut: 'exit from the game',
  ResultStated: 'stated result',
  GameEnded: 'ending',
};

const FIELDS: Readonly<Record<string, string>> = {
  at: 'time',
  type: 'kind',
  data: 'content',
  id: 'die',
  points: 'number of points',
  lost: 'number of points lost',
  strikes: 'number of strikes',
  dice: 'list of dice',
  roll: 'number',
  sunAs: 'value for the Sun',
  from: 'old value',
  to: 'new value',
  out: 'list of seats that stay out',
  toVersion: 'point to go back to',
  standings: 'table of final scores',
  seats: 'list of seats',
  kind: 'kind of seat',
  playerId: 'player',
  rules: 'set of rules',
  houseRules: 'list of house rules',
  rulesVersion: 'version of the rules',
  moveSeconds: 'time for a move',
  idleSeconds: 'idle limit',
  maxEvents: 'limit of events',
  milliseconds: 'length',
  secretId: 'name for the secret',
  restoredAt: 'time of the restore',
  asked: 'list of seats that were asked',
  shares: "list of the players' shares",
  mix: "mix of the players' shares",
  bestTurn: 'best turn',
};

export const eventWord = (type: EventType): string => EVENTS[type];

/** For a field, or the last named part of a path such as `data.dice.0.face`. */
export function fieldWord(path: string): string {
  const field = path.split('.').findLast((part) => !/^\d+$/.test(part)) ?? path;
  return Object.hasOwn(FIELDS, field) ? FIELDS[field]! : field;
}
