import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { LogEvent } from '@rollbook/event-store';
import { idIn, streams } from '@rollbook/read-models';
import { FindClub } from '../clubs/index.js';
import { metaOf } from '../games/index.js';
import { SharedResults, type Sharing } from '../platform/index.js';
import { FindTournament } from '../tournaments/index.js';

/** Every view depends on this topic, since an erasure may take a name out of any. */
const ERASURES = 'erasures';

const resultsOf = (clubId: string): string => `results ${clubId}`;

/** A field that is left out is never shared. Add none that depends on the caller or the time. */
const FIELDS: Sharing['fields'] = {
  Query: ['tournament', 'club'],
  Tournament: [
    ...['id', 'name', 'preset', 'format', 'tableSize', 'rankBy', 'moveSeconds', 'rated', 'realDice'],
    ...['organiser', 'createdAt', 'status', 'cancelled', 'resumable', 'timeCalled', 'round', 'roundCount'],
    ...['entrants', 'champions', 'standings', 'pairings', 'currentPairings'],
  ],
  TournamentStanding: [
    ...['rank', 'player', 'games', 'wins', 'points', 'merit', 'tieBreak', 'score', 'withdrawn', 'gone'],
  ],
  Pairing: ['round', 'table', 'players', 'decided', 'winner', 'scores', 'endReason', 'gameId'],
  Player: ['id', 'name', 'program'],
  Club: [
    ...['id', 'name', 'closed', 'preset', 'houseRules', 'organisers', 'members', 'seasons'],
    ...['standings', 'history', 'games', 'unfinishedGames', 'uncountedGames'],
  ],
  GamePage: ['nodes', 'endCursor', 'hasNextPage'],
  Game: [
    ...['id', 'preset', 'houseRules', 'dice', 'listed', 'rated', 'stated', 'moveSeconds', 'createdAt'],
    ...['finishedAt', 'endReason', 'struckOut', 'reopenedAs', 'reopenable', 'tournamentId', 'calledOff'],
    ...['seatsTakenOff', 'memberIds', 'result', 'position'],
  ],
  GameResult: ['winner'],
  Position: ['version', 'status', 'winner', 'turn', 'seats'],
  Turn: ['seat'],
  Seat: ['kind', 'name', 'score', 'out', 'turns'],
  Member: ['id', 'name', 'playerId'],
  Season: ['id', 'name', 'since', 'until'],
  Standing: ['member', 'games', 'wins', 'points'],
  ClubHistory: ['bestTurn', 'longestStreak', 'headToHead', 'times', 'progress'],
  ClubRecord: ['member', 'value', 'gameId'],
  HeadToHead: ['opponent', 'games', 'wins', 'losses'],
  Progress: ['member', 'wins'],
};

/** What readers of a tournament or a club may share. A topic is a stream's name, or a club's results. */
@Injectable()
export class SharedViews implements Sharing {
  readonly fields = FIELDS;

  constructor(
    private readonly queries: QueryBus,
    results: SharedResults,
  ) {
    results.use(this);
  }

  async dependsOn(field: string, args: Readonly<Record<string, unknown>>): Promise<string[]> {
    const id = args.id as string;
    const own = field === 'club' ? [resultsOf(id), ...(await this.ofClub(id))] : await this.ofTournament(id);
    return [ERASURES, ...own];
  }

  changedBy(event: LogEvent): string[] {
    const { stream } = event;
    if (idIn(stream, 'erasure') !== null) return [ERASURES];
    const { clubId } = metaOf(event);
    return clubId ? [stream, resultsOf(clubId)] : [stream];
  }

  private async ofTournament(id: string): Promise<string[]> {
    const tournament = await this.queries.execute(new FindTournament(id));
    if (!tournament) return [streams.tournament(id)];
    const { creator, clubId, entrants } = tournament;
    const people = clubId === null ? entrants.map(streams.player) : await this.ofClub(clubId);
    return [streams.tournament(id), streams.player(creator), ...people];
  }

  private async ofClub(id: string): Promise<string[]> {
    const club = await this.queries.execute(new FindClub(id));
    const players = club
      ? [...club.organisers, ...club.members.flatMap(({ playerId }) => playerId ?? [])]
      : [];
    return [streams.club(id), ...players.map(streams.player)];
  }
}
