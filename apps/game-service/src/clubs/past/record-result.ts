import { Command, CommandHandler, QueryBus } from '@nestjs/cqrs';
import { msg, text } from '@rollbook/messages';
import { amendedSeating, secondOf } from '@rollbook/read-models';
import { amendmentStream, FindReopening, Games, StatedGames, type StoredGame } from '../../games/index.js';
import {
  badInput,
  Clock,
  DomainError,
  Randomness,
  repeatableId,
  Repository,
  type Maybe,
} from '../../platform/index.js';
import type { Club } from '../club-stream.js';
import { findClub, notFound } from '../clubs.handlers.js';
import { memberNamed, requireOpen, requireOrganiser } from '../decide.js';
import { checkPlayedAt, checkScores, isDate, Roll, type PastGame, type ScoreInput } from './inputs.js';
import { KnownGames } from './known-games.js';
import { statementsOf } from './statement.js';

/** An open club that this player organises. */
export async function organisedClub(repository: Repository, clubId: string, playerId: string): Promise<Club> {
  const club = await findClub(repository, clubId);
  if (!club) throw notFound();
  requireOrganiser(club, playerId);
  requireOpen(club);
  return club;
}

function noStranger(_: string, field: string): never {
  throw badInput(
    field,
    "must be a member's name. Add the member first, or give the name as guest",
    msg('That name must be a member’s. Add the member first, or give the name as a guest’s.'),
  );
}

/** As on a score sheet, a member's name credits that member. */
function checkEntry(
  club: Club,
  scores: readonly ScoreInput[],
  seated: readonly (string | null)[] = [],
): Pick<PastGame, 'seats' | 'winner'> {
  const credited = scores.map((each) =>
    each.guest != null && each.name == null && memberNamed(club, each.guest.trim())
      ? { ...each, guest: null, name: each.guest }
      : each,
  );
  return checkScores('scores', credited, new Roll(club, noStranger, seated), seated.length === 1 ? 1 : 2);
}

const hashOf = (...request: unknown[]): string => repeatableId('', JSON.stringify(request));

export class RecordResult extends Command<StoredGame> {
  constructor(
    readonly clubId: string,
    readonly playerId: string,
    readonly playedAt: string,
    readonly scores: readonly ScoreInput[],
    readonly commandId: string | undefined,
  ) {
    super();
  }
}

@CommandHandler(RecordResult)
export class RecordResultHandler {
  constructor(
    private readonly repository: Repository,
    private readonly stated: StatedGames,
    private readonly known: KnownGames,
    private readonly clock: Clock,
    private readonly randomness: Randomness,
  ) {}

  async execute({ clubId, playerId, playedAt: given, scores, commandId }: RecordResult): Promise<StoredGame> {
    const club = await organisedClub(this.repository, clubId, playerId);
    const time = checkPlayedAt('playedAt', given, this.clock.now());
    const entry = checkEntry(club, scores);
    const playedAt = isDate(given) ? await this.known.nextTime(clubId, time) : time;
    const id =
      commandId === undefined
        ? this.randomness.id()
        : repeatableId(club.salt, `result ${playerId} ${commandId}`);
    return this.stated.create(id, statementsOf(club, playerId)({ ...entry, playedAt }), hashOf(time, entry));
  }
}

export class CorrectResult extends Command<StoredGame> {
  constructor(
    readonly gameId: string,
    readonly playerId: string,
    readonly playedAt: Maybe<string>,
    readonly scores: readonly ScoreInput[],
  ) {
    super();
  }
}

@CommandHandler(CorrectResult)
export class CorrectResultHandler {
  constructor(
    private readonly repository: Repository,
    private readonly games: Games,
    private readonly stated: StatedGames,
    private readonly known: KnownGames,
    private readonly queries: QueryBus,
    private readonly clock: Clock,
  ) {}

  async execute({ gameId, playerId, playedAt: given, scores }: CorrectResult): Promise<StoredGame> {
    const old = await this.games.get(gameId);
    const { terms, setup, playedAt: was } = old.game;
    if (!terms.stated)
      throw new DomainError(
        'CONFLICT',
        text('This game was played turn by turn. Reopen it to change a score.'),
      );
    const club = await organisedClub(this.repository, old.seating.clubId!, playerId);
    const time = given == null ? was! : checkPlayedAt('playedAt', given, this.clock.now());
    const { members } = amendedSeating(old.seating, await this.repository.read(amendmentStream(gameId)));
    const entry = checkEntry(club, scores, members);
    const stays = given == null || (isDate(given) && secondOf(time) === secondOf(was!));
    const playedAt = stays ? was! : isDate(given) ? await this.known.nextTime(club.id, time) : time;
    const statement = statementsOf(club, playerId, setup)({ ...entry, playedAt });
    return this.stated.correct(old, statement, hashOf(time, entry)).catch(async (error: unknown) => {
      const conflict = error instanceof DomainError && error.code === 'CONFLICT';
      if (!conflict || !(await this.queries.execute(new FindReopening(gameId, setup.creator)))) throw error;
      throw new DomainError(
        'CONFLICT',
        text('This result has been corrected already. Correct the game that took its place.'),
      );
    });
  }
}
