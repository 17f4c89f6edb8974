import { QueryBus } from '@nestjs/cqrs';
import { Args, Resolver, Subscription } from '@nestjs/graphql';
import { FindGame } from '../games/index.js';
import { abortable, badInput, Clock, isId, TypeDefs } from '../platform/index.js';
import { FindTournament } from '../tournaments/index.js';
import { Changes, codesOf, organisersOf, setupOf } from './changes.js';
import { CHANGES_SCHEMA } from './changes.schema.js';

@Resolver()
@TypeDefs(CHANGES_SCHEMA)
export class ChangesResolver {
  constructor(
    private readonly all: Changes,
    private readonly queries: QueryBus,
    private readonly clock: Clock,
  ) {}

  @Subscription('changes', {
    resolve(this: ChangesResolver) {
      return this.clock.now();
    },
  })
  async changes(@Args('id') id: string): Promise<AsyncIterator<true>> {
    if (!isId(id)) throw badInput('id', 'must be the id of a club, a tournament or a game');
    const topics = [id, ...(await this.topicsAround(id))];
    return abortable((signal) => this.all.follow(topics, signal));
  }

  /** What else the page of a game, or of a club's tournament, depends on. */
  private async topicsAround(id: string): Promise<string[]> {
    const stored = (await this.queries.execute(new FindGame(id)))?.stored;
    if (!stored) {
      const clubId = (await this.queries.execute(new FindTournament(id)))?.clubId ?? null;
      return clubId === null ? [] : [setupOf(clubId), codesOf(id)];
    }
    const { game, seating, fixture, firstSheet } = stored;
    const codes = codesOf(fixture?.tournamentId ?? firstSheet);
    if (seating.clubId === null) return [codes];
    // Its tournament says whether it was called off, and whether it can be reopened.
    const tournament = fixture && game.phase === 'FINISHED' ? [fixture.tournamentId] : [];
    return [organisersOf(seating.clubId), codes, ...tournament];
  }
}
