import { chainOfPlayer, peopleIn, type Game } from '@rollbook/game';
import type { Client } from '../client.js';
import { ADD_SEAT, RENAME_SEAT } from '../games.js';
import type { GameSession } from '../session.js';
import { Contributor } from './contributor.js';
import { GameFollower } from './game-follower.js';
import { GameMemory, type KeyValueStore } from './game-memory.js';
import { GameReader } from './game-reader.js';
import { GameState } from './game-state.js';
import { MoveSender } from './move-sender.js';
import type { GameCopy } from './snapshot.js';

/** Before a game's first throw, the others get this long to sit down too. */
const OTHERS_MS = 1000;

const allHaveChains = (game: Game): boolean =>
  [...peopleIn(game).keys()].every((id) => chainOfPlayer(game, id));

/** A session on a server, without the score sheet's outbox. */
export type LiveGame = Omit<GameSession, 'entries'> & {
  /** Resolves once this device's link will be in the next throw. */
  getReady(): Promise<void>;
};

export const LiveGame = {
  /** Null for an unknown id. */
  async open(client: Client, storage: KeyValueStore, id: string, copy?: GameCopy): Promise<LiveGame | null> {
    const closing = new AbortController();
    const state = new GameState(client, new GameMemory(storage, id), id, closing.signal);
    const reader: GameReader = new GameReader(state, () => follower.follow());
    const contributor: Contributor = new Contributor(state, () => follower.attend());
    const follower = new GameFollower(state, reader, contributor);
    const sender = new MoveSender(state, reader, getReady);
    if (!(await reader.open(copy))) return null;
    state.memory.secret();
    await follower.start();
    sender.resume();
    async function getReady(): Promise<void> {
      await follower.takeSeat();
      await state.until(
        ({ game }) => game.rolls > 0 || !game.terms.sharedDice || allHaveChains(game),
        OTHERS_MS,
      );
    }
    return {
      id,
      snapshot: () => state.now,
      listen(listener) {
        state.listeners.add(listener);
        return () => state.listeners.delete(listener);
      },
      play: (...moves) => sender.play(...moves),
      join: () => sender.join(),
      leave: () => sender.leave(),
      start: () => sender.start(),
      getReady,
      addSeat: (person, commandId) =>
        client.request(ADD_SEAT, { gameId: id, seat: { kind: 'LOCAL', ...person }, commandId }),
      renameSeat: (seat, name) => client.request(RENAME_SEAT, { gameId: id, seat, name }),
      reload: () => reader.reload(),
      close: () => closing.abort(),
    };
  },
};
