import type { NewEvent } from '@rollbook/event-store';
import { advance, hasScore, type Game, type GameEvent } from '@rollbook/game';
import type { Seating } from '@rollbook/read-models';
import { chain, emptyHead, type Signer } from '@rollbook/record';
import { isSeating, type Fixture, type StoredGame } from './game-stream.js';
import type { EventMeta } from './stored-record.js';

/** What a decision stores beside its events. */
export interface Unhashed extends Pick<
  EventMeta,
  'firstSheet' | 'scorer' | 'removed' | 'called' | 'startedBy'
> {
  readonly seating?: Seating;
  readonly fixture?: Fixture | null;
  readonly rematchOf?: string | null;
  readonly ending?: Pick<EventMeta, 'reason' | 'about' | 'calledOff'>;
}

/** The events that say what the game belongs to, so that a reader of the log need not load it. */
const MILESTONES = new Set(['GameCreated', 'GameStarted', 'GameReopened', 'GameEnded']);
/** The events that say whom they concern, for the same reason. */
const NEWS = new Set(['GameCreated', 'SeatTaken', 'SeatLeft', 'GameStarted', 'GameEnded']);
/** These change no list or inbox, since whatever else their command did has an event of its own. */
export const WITHIN_A_TURN: readonly GameEvent['type'][] = [
  ...(['ChainCommitted', 'ThrowRequested', 'DiceRolled', 'DiceSetAside'] as const),
  ...(['TurnBusted', 'PointsBanked', 'PenaltyCharged'] as const),
];

const playerOnTurn = (game: Game): string | null =>
  game.phase === 'PLAYING' ? game.seats[game.turn.seat]!.playerId : null;

const handedTo = ({ type, data }: GameEvent, { seats }: Game): string | null =>
  type === 'TurnStarted' || type === 'MoveUndone' ? seats[data.seat]!.playerId : null;

const peopleOf = ({ setup, seats }: Game): string[] => [
  ...new Set(
    [setup.creator, ...seats.map(({ playerId }) => playerId), ...(setup.keptFor ?? [])].filter(
      (id) => id !== null,
    ),
  ),
];

function storedSeating({ names, own, clubId, members }: Seating): Partial<Seating> {
  return { names, ...(own.length > 0 && { own }), ...(clubId !== null && { clubId, members }) };
}

/** Makes a decision's events ready to append: hashed, with their metadata, and signed if they end the game. */
export function seal(
  signer: Signer,
  id: string,
  from: StoredGame | null,
  events: readonly GameEvent[],
  unhashed: Unhashed,
): NewEvent[] {
  const { seating, ending, removed, firstSheet, scorer, startedBy } = unhashed;
  const { fixture = from?.fixture, rematchOf = from?.rematchOf, called = from?.called ?? [] } = unhashed;
  let folded: Game | undefined;
  const after = (): Game => (folded ??= events.reduce<Game | null>(advance, from?.game ?? null)!);
  const { clubId } = seating ?? from!.seating;
  const belongsTo = {
    ...(fixture && { fixture }),
    ...(clubId && { clubId }),
    ...(rematchOf && { rematchOf }),
  };
  // A pairing's first score settles whether earlier games can be reopened, so open pages must hear of it.
  const settles = fixture && from?.game.sheet && hasScore(from.game) !== hasScore(after());
  const head = from ? { version: from.game.version, hash: from.hash } : emptyHead(id);
  return chain(head, events).map((event) => {
    const { type, at, data, hash } = event;
    const turnOf = from
      ? handedTo(event, from.game)
      : event.version === events.length && playerOnTurn(after());
    const meta: EventMeta = {
      hash,
      ...(turnOf && { turnOf }),
      ...(seating && isSeating(event) && storedSeating(seating)),
      ...(type === 'SeatAdded' && { by: after().setup.creator }),
      ...(removed && { removed }),
      ...(type === 'GameCreated' && firstSheet && { firstSheet }),
      ...(type === 'GameCreated' && called.some(Boolean) && { called }),
      ...((type === 'GameStarted' || type === 'ThrowRequested') && startedBy && { startedBy }),
      ...(type === 'TurnStated' && scorer && { scorer }),
      ...((MILESTONES.has(type) || settles) && belongsTo),
      ...(NEWS.has(type) && { people: [...peopleOf(after()), ...called.filter((id) => id !== null)] }),
      ...(type === 'GameEnded' && from?.game.setup.rated && { rated: true }),
      // Signed here and never again: signing on export would vouch for a tampered store.
      ...(type === 'GameEnded' && { ...ending, signature: signer.sign(hash) }),
    };
    return { type, at, data, meta };
  });
}
