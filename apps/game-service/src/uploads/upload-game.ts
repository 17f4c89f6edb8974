import { Command, CommandHandler } from '@nestjs/cqrs';
import { idOfKey } from '@rollbook/fair-dice';
import { fold, later, type Game } from '@rollbook/game';
import { text } from '@rollbook/messages';
import { seatingIn, type Seating } from '@rollbook/read-models';
import type { GameRecord } from '@rollbook/record';
import { Games, SeatPeople, type StoredGame } from '../games/index.js';
import {
  badInput,
  Clock,
  DomainError,
  keyedLock,
  LIMITS,
  overLimit,
  Workers,
  type Maybe,
} from '../platform/index.js';
import { checkName } from '../players/index.js';
import type { judgeUpload } from './judge.worker.js';

const WORKER = new URL('./judge.worker.js', import.meta.url);
/** Nodes' clocks differ a little. */
const FAST_CLOCK_MS = 60_000;

export interface Upload {
  readonly key: string;
  readonly record: string;
  readonly clubId?: Maybe<string>;
  readonly memberIds?: Maybe<readonly (string | null)[]>;
}

/** Stores a game that was played on a device. Its id follows from its key, so a repeat finds it there. */
export class UploadGame extends Command<StoredGame> {
  constructor(
    readonly playerId: string,
    readonly upload: Upload,
    /** Refuses if so many events may not be stored. */
    readonly allow: (events: number) => Promise<void>,
  ) {
    super();
  }
}

@CommandHandler(UploadGame)
export class UploadGameHandler {
  /** So that one player's uploads cannot fill the queue of audits. */
  private readonly players = keyedLock();

  constructor(
    private readonly games: Games,
    private readonly people: SeatPeople,
    private readonly workers: Workers,
    private readonly clock: Clock,
  ) {}

  execute(command: UploadGame): Promise<StoredGame> {
    return this.players.acquire(command.playerId, () => this.store(command));
  }

  private async store({ playerId, upload, allow }: UploadGame): Promise<StoredGame> {
    if (!/^[!-~]{32,128}$/.test(upload.key))
      throw badInput('key', 'must be 32 to 128 random ASCII characters');
    const gameId = idOfKey(upload.key);
    const judged = await this.workers.run<typeof judgeUpload>('readers', WORKER, 'judgeUpload', {
      ...{ text: upload.record, gameId, playerId },
      latest: later(this.clock.now(), FAST_CLOCK_MS),
      maxEvents: LIMITS.eventsUploaded,
    });
    if ('tooLong' in judged) throw overLimit('eventsUploaded', 'events in a game from a device');
    if ('problem' in judged) throw badInput('record', judged.problem);
    const { events, names } = judged;
    const { hash } = events.at(-1)!;

    // Before the club is asked, since the sender may have left it after an answer that was lost.
    const known = await this.games.find(gameId);
    if (known?.stored?.hash === hash) return known.stored;
    if (known) throw new DomainError('CONFLICT', text('The server already has another game with this id.'));
    const seating = await this.seat(fold(events), names, playerId, upload);
    await allow(events.length);
    return this.games.create(gameId, () => events, seating, { key: 'create', request: hash });
  }

  private async seat(game: Game, names: GameRecord['names'], by: string, upload: Upload): Promise<Seating> {
    const [clubId, memberIds] = [upload.clubId ?? null, upload.memberIds ?? []];
    if (clubId !== null && (!game.sheet || game.setup.coach))
      throw badInput('clubId', 'is for a score sheet with no coach');
    if (Math.max(names.length, memberIds.length) > game.seats.length)
      throw badInput('record', 'has more names or members than seats');
    return game.seats
      .map((_, seat) => ({
        field: `seats[${seat}]`,
        name: names[seat] == null ? null : checkName(`record.names[${seat}]`, names[seat]),
        memberId: memberIds[seat] ?? null,
      }))
      .reduce(await this.people.prepare(by, clubId, undefined, true), seatingIn({}));
  }
}
