import { Command, CommandHandler, QueryBus } from '@nestjs/cqrs';
import {
  apiObjection,
  decide,
  moveBy,
  positionVersion,
  type Actor,
  type Circumstances,
  type GameEvent,
  type Move,
} from '@rollbook/game';
import { text } from '@rollbook/messages';
import { streams } from '@rollbook/read-models';
import type { RecordedEvent, Refusal } from '@rollbook/record';
import type { Counter } from 'prom-client';
import {
  DomainError,
  Metrics,
  Repository,
  type ToAppend,
  type Receipt,
  type Stream,
} from '../../platform/index.js';
import { Attendance } from '../dice/attendance.js';
import { Throws } from '../dice/throws.js';
import type { StoredGame } from '../game-stream.js';
import { Games } from '../games.js';
import { Hosts, permitted } from '../hosts.js';
import { checkSeatNumber } from '../inputs.js';
import { HasWithdrawn } from '../steer-pairing.js';
import { recordedOf } from '../stored-record.js';

type Mover =
  | { readonly playerId: string; readonly seat?: number | undefined }
  | { readonly seat: number; readonly strategy: string | undefined };

interface Guards {
  readonly expectedVersion?: number | undefined;
  readonly commandId?: string | undefined;
}

export interface MoveOutcome {
  readonly stored: StoredGame;
  readonly events: readonly RecordedEvent[];
  readonly refusal: Refusal | null;
}

/** One move, by a person or by the computer. */
export class MakeMove extends Command<MoveOutcome> {
  constructor(
    readonly gameId: string,
    readonly mover: Mover,
    readonly move: Move,
    readonly guards: Guards,
  ) {
    super();
  }
}

const MAX_REFUSALS_OF_A_SEAT = 100;

/** Beside the game's stream, so that a refusal never changes its version. The state is the seat of each. */
const refusalStream = (gameId: string): Stream<readonly unknown[]> => ({
  name: streams.refusals(gameId),
  initial: [],
  evolve: (seats, { data }) => [...seats, data.seat],
  weigh: (seats) => 2 + Math.ceil(seats.length / 16),
});

function receiptFor({ mover, move, guards: { commandId } }: MakeMove): Receipt | undefined {
  if (commandId === undefined) return undefined;
  // A node that is late may have chosen for a later position, so the computer's id alone marks a repeat.
  if (!('playerId' in mover)) return { key: commandId, request: '' };
  const request = move.type === 'setAside' ? { ...move, dice: move.dice.toSorted((a, b) => a - b) } : move;
  return { key: `${mover.playerId}:${commandId}`, request: JSON.stringify({ ...request, seat: mover.seat }) };
}

/** No turn is thrown and entered in less time than this. */
const SAME_TURN_MS = 10_000;

/** With no seat and no version, only its points and its time show that a turn is the one just entered by another scorer. */
function doubles(
  { mover, move, guards }: MakeMove,
  scorer: string,
  { scored }: StoredGame,
  now: string,
): boolean {
  if (move.type !== 'scoreTurn' || mover.seat !== undefined || guards.expectedVersion !== undefined)
    return false;
  if (scored === null || scored.by === scorer || scored.points !== move.points) return false;
  return Date.parse(now) - Date.parse(scored.at) < SAME_TURN_MS;
}

function decideMove(
  asked: MakeMove,
  actor: Actor | null,
  stored: StoredGame,
  circumstances: Circumstances,
  present: readonly number[],
): ToAppend<GameEvent> & { refusal?: Refusal; scorer?: string } {
  const {
    mover,
    move,
    guards: { expectedVersion },
  } = asked;
  const { game } = stored;
  const named = mover.seat === undefined ? undefined : checkSeatNumber(game, mover.seat);
  const command = 'playerId' in mover ? permitted(moveBy(game, actor!, move, named)) : { ...move, ...mover };
  const { seat } = command;
  const { version } = game;
  if (expectedVersion !== undefined && (expectedVersion > version || expectedVersion < positionVersion(game)))
    throw new DomainError('CONFLICT', `The game is at version ${version}, not ${expectedVersion}.`, {
      version,
    });
  const scorer = actor?.scorer ? actor.playerId! : undefined;
  if (scorer && doubles(asked, scorer, stored, circumstances.at))
    throw new DomainError(
      'CONFLICT',
      text(
        "Another scorer has just entered this turn, and it counts once. If it is the next player's, name their seat.",
      ),
      { version },
    );
  const decision = decide(game, { ...command, present }, circumstances);
  if (decision.kind === 'accepted') return { ...decision, scorer };
  if (decision.kind === 'conflict') throw new DomainError('CONFLICT', decision.message);
  return {
    events: [],
    refusal: { ...apiObjection(decision.objections[0]!), version, seat, at: circumstances.at, move },
  };
}

@CommandHandler(MakeMove)
export class MakeMoveHandler {
  private readonly moves: Counter<'move'>;
  private readonly refusals: Counter<'rule'>;

  constructor(
    private readonly games: Games,
    private readonly hosts: Hosts,
    private readonly attendance: Attendance,
    private readonly throws: Throws,
    private readonly repository: Repository,
    private readonly queries: QueryBus,
    metrics: Metrics,
  ) {
    this.moves = metrics.counter(
      'rollbook_moves_total',
      'Moves that this node has stored, by people and by the computer.',
      'move',
    );
    this.refusals = metrics.counter(
      'rollbook_refusals_total',
      'Moves that a rule of the game refused.',
      'rule',
    );
  }

  async execute(command: MakeMove): Promise<MoveOutcome> {
    const { gameId, mover } = command;
    const known = await this.games.known(gameId);
    const actor = 'playerId' in mover ? await this.hosts.actorIn(known, mover.playerId) : null;
    if (command.move.type === 'returnSeat') await this.requireEntered(known, mover.seat);
    const presentIn = command.move.type === 'roll' ? await this.attendance.lookUp(known) : () => [];
    const { state, events, decided } = await this.games.change(
      gameId,
      (stored, circumstances) => decideMove(command, actor, stored, circumstances, presentIn(stored.game)),
      receiptFor(command),
    );
    if (decided?.refusal) await this.record(gameId, decided.refusal);
    else if (decided) this.moves.inc({ move: command.move.type });
    if (events[0]?.type === 'ThrowRequested') {
      const stored = await this.throws.finish(state);
      const thrown = await this.throws.eventsAfter(gameId, events[0].version);
      return { stored, events: thrown, refusal: null };
    }
    return { stored: state, events: events.map(recordedOf), refusal: decided?.refusal ?? null };
  }

  private async requireEntered({ fixture }: StoredGame, seat?: number): Promise<void> {
    if (fixture && seat !== undefined && (await this.queries.execute(new HasWithdrawn(fixture, seat))))
      throw new DomainError(
        'CONFLICT',
        "This player has withdrawn. An organiser can bring them back on the tournament's page.",
      );
  }

  /** Past the limit a move is still refused, but no longer recorded. */
  private async record(gameId: string, { at, ...data }: Refusal): Promise<void> {
    await this.repository.change(refusalStream(gameId), (seats) => {
      const full = seats.filter((seat) => seat === data.seat).length >= MAX_REFUSALS_OF_A_SEAT;
      return { events: full ? [] : [{ type: 'MoveRefused', at, data, meta: {} }] };
    });
    this.refusals.inc({ rule: data.rule });
  }
}
