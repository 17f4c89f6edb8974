import { Command, CommandHandler, QueryBus } from '@nestjs/cqrs';
import type { NewEvent } from '@rollbook/event-store';
import { findNamed } from '@rollbook/game';
import { text } from '@rollbook/messages';
import { amendedSeating, type Amendments, type SeatRenamed } from '@rollbook/read-models';
import { badInput, Clock, DomainError, Repository } from '../../platform/index.js';
import { Players, type Player } from '../../players/index.js';
import type { StoredGame } from '../game-stream.js';
import { Games } from '../games.js';
import { Hosts } from '../hosts.js';
import { checkSeatNumber } from '../inputs.js';
import { amendmentStream } from '../seat-names.js';
import { requireRealDice, takenBackError } from './refusal.js';
import { FindReopening } from './reopen-game.js';
import { isCreators, SeatPeople, type ClubMember } from './seat-people.js';

export type Amendment =
  | { readonly type: 'rename'; readonly seat: number; readonly name: string }
  | { readonly type: 'strikeOut' | 'restore' };

/** What the host can put right without changing the game's events, before its end or after it. */
export class AmendGame extends Command<StoredGame> {
  constructor(
    readonly gameId: string,
    readonly playerId: string,
    readonly amendment: Amendment,
  ) {
    super();
  }
}

type Amended = Omit<NewEvent, 'at'>;

/** The seat goes to the member with this name, or else to a guest. A member who has another seat swaps with it. */
function rename(
  { game, seating: first }: StoredGame,
  amendments: Amendments,
  { seat, name }: Extract<Amendment, { type: 'rename' }>,
  club: readonly ClubMember[],
  creator: Player,
): SeatRenamed[] {
  requireRealDice(game);
  if (game.seats[checkSeatNumber(game, seat)]!.kind !== 'LOCAL')
    throw badInput('seat', 'must be a LOCAL seat: an OPEN one shows the name of whoever takes it');
  const { names, members, own } = amendedSeating(first, amendments);
  const member = findNamed(club, name);
  const [was, memberId] = [members[seat] ?? null, member?.id ?? null];
  if (game.terms.fixedSeats && memberId !== was)
    throw new DomainError(
      'CONFLICT',
      text(
        "This game is a pairing, and is between its own players. To mend a name, rename the member on the club's page.",
      ),
    );
  const renamed = { seat, name: member?.name ?? name, own: isCreators(creator, name, member), memberId };
  if (names[seat] === renamed.name && memberId === was) return [];
  const other = memberId === null ? -1 : members.indexOf(memberId);
  if (other < 0 || other === seat) return [renamed];
  const unnamed = names[seat] == null;
  return [
    renamed,
    { seat: other, name: names[seat] ?? creator.name, own: unnamed || own.includes(seat), memberId: was },
  ];
}

function strike(
  { game, seating, fixture }: StoredGame,
  { struckOut, takenBack }: Amendments,
  out: boolean,
): Amended[] {
  if (takenBack && !out) throw takenBackError();
  if (seating.clubId === null) requireRealDice(game);
  if (game.phase !== 'FINISHED')
    throw new DomainError('CONFLICT', text('This game is not over, so it has no result yet.'));
  if (fixture)
    throw new DomainError(
      'CONFLICT',
      text('A tournament needs the result of each of its games. Reopen this one instead.'),
    );
  return struckOut === out ? [] : [{ type: out ? 'ResultStruckOut' : 'ResultRestored', data: {}, meta: {} }];
}

@CommandHandler(AmendGame)
export class AmendGameHandler {
  constructor(
    private readonly games: Games,
    private readonly hosts: Hosts,
    private readonly people: SeatPeople,
    private readonly players: Players,
    private readonly repository: Repository,
    private readonly queries: QueryBus,
    private readonly clock: Clock,
  ) {}

  async execute({ gameId, playerId, amendment }: AmendGame): Promise<StoredGame> {
    const stored = await this.games.get(gameId);
    await this.hosts.require(stored, playerId);
    const { setup, phase } = stored.game;
    if (phase === 'FINISHED' && (await this.queries.execute(new FindReopening(gameId, setup.creator))))
      throw new DomainError(
        'CONFLICT',
        text('This game has been reopened. Make the change in the game that it went on as.'),
      );
    const { clubId } = stored.seating;
    const club = await this.people.membersOf(clubId, playerId);
    const creator = (await this.players.find(setup.creator))!;
    await this.repository.change(amendmentStream(gameId), (amendments) => {
      const { members } = amendedSeating(stored.seating, amendments);
      const events =
        amendment.type === 'rename'
          ? rename(stored, amendments, amendment, club, creator).map((data) => ({
              type: 'SeatRenamed',
              data: { ...data },
              meta: {
                // A guest's name in a member's seat may be their nickname, so it is erased with them.
                memberId: data.memberId ?? members[data.seat] ?? null,
                ...(clubId && data.own && !data.memberId && !creator.erased && { playerId: creator.id }),
              },
            }))
          : strike(stored, amendments, amendment.type === 'strikeOut');
      const [at, by] = [this.clock.now(), { by: playerId, ...(clubId && { clubId }) }];
      return { events: events.map((event) => ({ ...event, at, meta: { ...event.meta, ...by } })) };
    });
    return stored;
  }
}
