import { Inject } from '@nestjs/common';
import { Command, CommandBus, CommandHandler, QueryBus } from '@nestjs/cqrs';
import { ERASED_NAME, GAMES, idIn, unfinishedGamesWith } from '@rollbook/read-models';
import type { Logger } from 'pino';
import { FindClub, ForgetInClub, ListClubs } from '../clubs/index.js';
import { Withdraw } from '../games/index.js';
import { DomainError, Erasures, isId, LOGGER, Projections } from '../platform/index.js';
import { Players } from '../players/index.js';

/** Erases a player or a club's member: by their own wish or, with a reason, by the operator. Safe to repeat. */
export class Erase extends Command<'player' | 'member'> {
  constructor(
    readonly id: string,
    readonly reason?: string,
  ) {
    super();
  }
}

/** The reason is kept for good, so it must not hold the name. */
function withoutName(reason: string | undefined, name: string): string | undefined {
  const literal = name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return reason?.replace(new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, 'giu'), ERASED_NAME);
}

@CommandHandler(Erase)
export class EraseHandler {
  constructor(
    private readonly players: Players,
    private readonly erasures: Erasures,
    private readonly projections: Projections,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async execute({ id, reason }: Erase): Promise<'player' | 'member'> {
    if (!(await this.players.find(id))) return this.eraseMember(id, reason);
    // First, so that the player can add nothing more, and so that a reaction finishes what a crash cuts short.
    await this.players.change({ id }, ({ erased, name }) =>
      erased ? [] : [{ type: 'PlayerErased', data: { reason: withoutName(reason, name) } }],
    );
    for (const gameId of await this.projections.query(GAMES, (db) => unfinishedGamesWith(db, id)))
      await this.commands.execute(new Withdraw(gameId, id)).catch((err: unknown) => {
        // A game that is damaged, or has lost its secret, must not keep a name alive.
        if (!(err instanceof DomainError)) throw err;
        this.logger.warn({ err, gameId }, 'Could not take an erased player out of a game');
      });
    for (const clubId of new Set([
      ...(await this.clubsNaming(id)),
      ...(await this.queries.execute(new ListClubs(id))),
    ]))
      await this.commands.execute(new ForgetInClub(clubId, id));
    await this.erasures.erase(id);
    return 'player';
  }

  private async eraseMember(id: string, reason: string | undefined): Promise<'member'> {
    const [clubId] = isId(id) ? await this.clubsNaming(id) : [];
    const club = clubId && (await this.queries.execute(new FindClub(clubId)));
    const member = club && club.members.find((each) => each.id === id);
    if (!member) throw new DomainError('NOT_FOUND', "There is no player or club's member with this id.");
    await this.commands.execute(new ForgetInClub(clubId, id, withoutName(reason, member.name)));
    return 'member';
  }

  private async clubsNaming(id: string): Promise<string[]> {
    return (await this.erasures.streamsOf(id)).flatMap((stream) => idIn(stream, 'club') ?? []);
  }
}
