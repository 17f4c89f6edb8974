import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { LogEvent } from '@rollbook/event-store';
import { gameIdOf, idIn } from '@rollbook/read-models';
import { FindClub } from '../clubs/index.js';
import {
  ArrangeGame,
  checkGameChoices,
  FindReopening,
  Games,
  metaOf,
  Withdraw,
  type Arrangement,
} from '../games/index.js';
import { Reactions, type Reaction } from '../platform/index.js';
import { Players } from '../players/index.js';
import { decidePairing, moveOn, reopenPairing, withdraw } from './decide.js';
import type { Pair, Tournament } from './tournament-stream.js';
import { gameIdFor, Tournaments } from './tournaments.js';

const CAUSES = new Set(['RoundPaired', 'PairingDecided', 'EntrantWithdrew']);
const GAME_CAUSES = new Set(['GameEnded', 'GameReopened']);

/** Makes each round's games, takes their results, and pairs the next. Every step is safe to repeat, on any node. */
@Injectable()
export class RunTournaments implements Reaction, OnApplicationBootstrap {
  readonly name = 'tournaments';
  readonly version = 1;
  readonly delayMs = 0;

  constructor(
    private readonly tournaments: Tournaments,
    private readonly games: Games,
    private readonly players: Players,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly reactions: Reactions,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.reactions.run(this);
  }

  hear(event: LogEvent): ReturnType<Reaction['hear']> {
    return CAUSES.has(event.type) || (GAME_CAUSES.has(event.type) && metaOf(event).fixture)
      ? 'REACT'
      : 'IGNORE';
  }

  react({ stream }: LogEvent): Promise<void> {
    const id = idIn(stream, 'tournament');
    return id === null ? this.takeResult(gameIdOf(stream)!) : this.advance(id);
  }

  private async takeResult(gameId: string): Promise<void> {
    const { game, fixture } = await this.games.get(gameId);
    if (!fixture) return;
    if (game.sheet && (await this.queries.execute(new FindReopening(gameId, game.setup.creator)))) return;
    const { tournamentId, round, table } = fixture;
    await this.tournaments.change(tournamentId, (tournament) => {
      if (game.phase !== 'FINISHED') return reopenPairing(tournament, round, table, gameId);
      const winner = tournament.rounds[round - 1]![table]!.pair[game.winner ?? -1] ?? null;
      return decidePairing(tournament, round, table, {
        winner,
        gameId,
        scores: game.seats.map(({ score }) => score),
        reason: game.reason,
      });
    });
  }

  /** A later cause takes the place of an earlier one, so this does all that is due, whatever its cause. */
  private async advance(id: string): Promise<void> {
    const tournament = await this.tournaments.get(id);
    if (tournament.status !== 'PLAYING') return;
    const { rounds, arranged, withdrawn } = tournament;
    const round = rounds.length;
    await Promise.all(
      rounds.at(-1)!.map(async ({ pair, result }, table) => {
        if (!result && (arranged < round || pair.some((entrant) => withdrawn.includes(entrant!))))
          await this.settle(tournament, pair, table);
      }),
    );
    await this.tournaments.change(id, (now) => [
      ...(now.arranged < round ? [{ type: 'RoundArranged', data: { round } } as const] : []),
      ...moveOn(now),
    ]);
  }

  /** Sees that a pairing has its game, or that whoever has withdrawn from it loses. */
  private async settle(tournament: Tournament, pair: Pair, table: number): Promise<void> {
    const { id, withdrawn, rounds } = tournament;
    const round = rounds.length;
    const gameId = gameIdFor(tournament, round, table);
    const gone = pair.filter((entrant) => withdrawn.includes(entrant!)) as string[];
    if (await this.games.find(gameId)) {
      for (const entrant of gone)
        await this.commands.execute(
          tournament.clubId === null
            ? new Withdraw(gameId, entrant)
            : new Withdraw(gameId, tournament.creator, pair.indexOf(entrant)),
        );
    } else if (gone.length > 0) {
      const winner = pair.find((entrant) => !gone.includes(entrant!)) ?? null;
      await this.tournaments.change(id, (now) =>
        decidePairing(now, round, table, { winner, gameId: null, scores: [] }),
      );
    } else {
      const { absent, ...arrangement } = await this.arrange(tournament, pair as readonly string[]);
      if (absent.length > 0)
        await this.tournaments.change(id, (now) => absent.flatMap((entrant) => withdraw(now, entrant)));
      else
        await this.commands.execute(
          new ArrangeGame({ ...arrangement, id: gameId, fixture: { tournamentId: id, round, table } }),
        );
    }
  }

  /** `absent` are those who can play no more: banned, erased, or removed from the club. */
  private async arrange(
    { preset, moveSeconds, rated, clubId, creator }: Tournament,
    pair: readonly string[],
  ): Promise<Omit<Arrangement, 'id' | 'fixture'> & { absent: string[] }> {
    if (clubId === null) {
      const players = await Promise.all(pair.map((id) => this.players.find(id)));
      const choices = checkGameChoices({
        preset,
        moveSeconds,
        rated,
        seats: [{ kind: 'LOCAL' }, { kind: 'OPEN' }],
      });
      return {
        creator: pair[0]!,
        guests: [pair[1]!],
        members: [],
        choices,
        absent: pair.filter((_, seat) => players[seat]?.banned || players[seat]?.erased),
      };
    }
    const club = (await this.queries.execute(new FindClub(clubId)))!;
    const members = pair.map((id) => club.members.find((member) => member.id === id)!);
    const { houseRules } = club.preset === preset ? club : { houseRules: null };
    const choices = checkGameChoices({
      preset,
      houseRules,
      clubId,
      dice: 'TABLE',
      listed: false,
      seats: [{ kind: 'LOCAL' }, { kind: 'LOCAL' }],
    });
    return {
      creator,
      guests: [],
      members,
      choices,
      absent: pair.filter((_, seat) => members[seat]!.removed),
    };
  }
}
