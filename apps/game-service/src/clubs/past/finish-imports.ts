import type { LogEvent } from '@rollbook/event-store';
import { CLUBS, GAMES, idIn, PLAYERS, ReadModels, RESULTS, totalsOf } from '@rollbook/read-models';
import { StatedGames } from '../../games/index.js';
import {
  checkSpan,
  Clock,
  keyedLock,
  Projections,
  Reacts,
  Repository,
  Scheduler,
  stamped,
  type Reaction,
} from '../../platform/index.js';
import { ClubErasures } from '../club-erasures.js';
import { clubStream, type Club, type ClubEvent, type ResultsImport } from '../club-stream.js';
import { findClub } from '../clubs.handlers.js';
import { idOfImported, importStream } from './import-stream.js';
import type { PastGame } from './inputs.js';
import { statementsOf } from './statement.js';

/** They share a flush to disk, and are few enough that a move does not wait long behind them. */
const GAMES_AT_ONCE = 10;
/** So that no projection meets a long page, and holds up moves while it applies that. */
const GAMES_IN_A_PAGE = 50;

/** Those that write rows for each stated game. */
const WITH_ROWS = [GAMES, RESULTS, PLAYERS];

const isPending = ({ status }: ResultsImport): boolean => status === 'ADDING' || status === 'TAKING_BACK';

/** Makes the games of an import, or takes them back, once the club's stream says so. It goes on after a crash. */
@Reacts()
export class FinishImports implements Reaction {
  readonly name = 'imports';
  readonly version = 1;
  readonly delayMs = 0;
  private readonly clubs = keyedLock();

  constructor(
    private readonly repository: Repository,
    private readonly stated: StatedGames,
    private readonly erasures: ClubErasures,
    private readonly readModels: ReadModels,
    private readonly projections: Projections,
    private readonly scheduler: Scheduler,
    private readonly clock: Clock,
  ) {}

  hear({ stream, type }: LogEvent): ReturnType<Reaction['hear']> {
    const begins = type === 'ImportBegan' || type === 'TakingBackBegan';
    return begins && idIn(stream, 'club') !== null ? 'REACT' : 'IGNORE';
  }

  async react({ stream }: LogEvent): Promise<void> {
    await this.finish(idIn(stream, 'club')!);
  }

  /** Resolves to the club once none of its imports is under way. */
  finish(clubId: string): Promise<Club> {
    return this.clubs.acquire(clubId, async () => {
      for (;;) {
        const club = await this.club(clubId);
        const pending = club.imports.find(isPending);
        if (!pending) return club;
        await (pending.status === 'ADDING' ? this.add(club, pending) : this.takeBack(club, pending));
      }
    });
  }

  private async add(club: Club, batch: ResultsImport): Promise<void> {
    const statementOf = statementsOf(club, batch.by, batch);
    await this.eachGame(club, batch, (id, game) => this.stated.create(id, statementOf(game)));
    // A name that was erased meanwhile has been written again.
    await this.erasures.finish(await this.club(club.id));
    await this.conclude(club, batch, () => [{ type: 'ImportFinished', data: { importId: batch.id } }]);
  }

  private async takeBack(club: Club, batch: ResultsImport): Promise<void> {
    await this.eachGame(club, batch, (id) => this.stated.takeBack(id, batch.by, club.id));
    const totals = await this.projections.query([RESULTS, CLUBS], (db) =>
      totalsOf(db, club.id, checkSpan({})),
    );
    await this.conclude(club, batch, ({ members }) => [
      { type: 'TakingBackFinished', data: { importId: batch.id } },
      ...members
        .filter(
          ({ id, removed, playerId }) =>
            batch.memberIds.includes(id) && !removed && !playerId && !totals.get(id)?.games,
        )
        .map(({ id }): ClubEvent => ({ type: 'MemberRemoved', data: { memberId: id } })),
    ]);
  }

  private async eachGame(
    club: Club,
    { id: importId, games: count, status }: ResultsImport,
    work: (gameId: string, game: PastGame) => Promise<unknown>,
  ): Promise<void> {
    const { state: games, fault } = await this.repository.load(importStream(importId));
    if (games.length !== count) throw fault ?? new Error(`Import ${importId} has lost some of its games`);
    const slot = (): Promise<void> => this.scheduler.nextSlot('imports');
    const numbered = [...games.entries()];
    // Each change moves the running totals of every later game, so there should be few of those.
    if (status === 'TAKING_BACK') numbered.reverse();
    for (let start = 0; start < count; start += GAMES_AT_ONCE) {
      await slot();
      const step = numbered.slice(start, start + GAMES_AT_ONCE);
      await Promise.all(step.map(([index, game]) => work(idOfImported(club, importId, index), game)));
      if ((start + GAMES_AT_ONCE) % GAMES_IN_A_PAGE !== 0) continue;
      // A projection that has halted reports that itself, and must not stop the import.
      for (const projection of WITH_ROWS) {
        await slot();
        await this.readModels
          .projectorOf(projection)
          .catchUp()
          .catch(() => undefined);
      }
    }
  }

  /** Unless another node has. */
  private async conclude(
    { id: clubId }: Club,
    { id, status }: ResultsImport,
    events: (club: Club) => ClubEvent[],
  ): Promise<void> {
    await this.repository.change(clubStream(clubId), (club) => {
      const pending = club!.imports.some((each) => each.id === id && each.status === status);
      return stamped(pending ? events(club!) : [], this.clock.now(), { by: null });
    });
  }

  private async club(id: string): Promise<Club> {
    return (await findClub(this.repository, id))!;
  }
}
