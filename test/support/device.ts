import { beginOnDevice, memoryStore, openLocalSession, readDeviceGame } from '@rollbook/client';
import { turnOf } from '@rollbook/game';
import { botMove, CASUAL, viewOf } from '@rollbook/strategy';
import { shippedTable } from '@rollbook/tables';
import { setImmediate } from 'node:timers/promises';

/** A game on a device with no server, and a storage of its own unless one is given. */
export function onDevice(
  input: object = {},
  given: object = {},
  storage = memoryStore(),
  now = () => new Date().toISOString(),
) {
  const game = { preset: 'farkle-tavern', seats: [{ kind: 'LOCAL' }], ...input };
  const id = beginOnDevice(storage, game, { owner: null, ownName: 'Guest', at: now(), ...given });
  const open = () =>
    openLocalSession({ storage, now, chooseMove: async (position) => botMove(position, shippedTable) }, id)!;
  const session = open();
  return {
    ...{ id, storage, session, open },
    kept: () => readDeviceGame(storage, id),
    /** Plays the people's seats by rules of thumb. */
    async playOut() {
      for (let { game } = session.snapshot(); game.phase === 'PLAYING'; { game } = session.snapshot()) {
        if (game.seats[turnOf(game).seat]!.kind === 'BOT') await setImmediate();
        else if (await session.play(CASUAL.choose(viewOf(game)))) throw new Error('A move was refused');
      }
    },
    score(...turns: number[]) {
      for (const points of turns)
        if (session.entries.enter({ type: 'scoreTurn', points })) throw new Error('Refused');
    },
  };
}
