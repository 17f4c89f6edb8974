import { thrownByServer, fold } from '@rollbook/game';
import { wellFormedEvents } from '@rollbook/record';
import type { GameKind } from '@rollbook/rules';
import { readStoredRecord } from '../../games/offline.js';
import type { Storage } from '../../platform/offline.js';
import { gameIds, requirePlayer } from '../listings.js';
import { LuckWatch, type OddLuck } from './luck-watch.js';
import { betsIn } from './odds.js';

export interface LuckyLine extends Omit<OddLuck, 'luck'> {
  readonly reason: 'LUCK';
  readonly id: string;
  readonly name: string;
  readonly game: GameKind;
}

/** Players whose throws with the server's dice are too good to believe. It reads every game. */
export async function* findLuckyPlayers(storage: Storage): AsyncGenerator<LuckyLine> {
  const watches = new Map<string, { id: string; game: GameKind; watch: LuckWatch }>();
  for await (const gameId of gameIds(storage, {})) {
    const events = wellFormedEvents(await readStoredRecord(storage.store, gameId));
    const game = events.length > 0 && fold(events);
    if (!game || !thrownByServer(game.setup)) continue;
    for (const [seat, bets] of betsIn(events).entries()) {
      const [id, kind] = [game.seats[seat]!.playerId, game.setup.rules.game];
      if (id === null) continue;
      const key = `${id} ${kind}`;
      if (!watches.has(key)) watches.set(key, { id, game: kind, watch: new LuckWatch() });
      watches.get(key)!.watch.add(gameId, seat, bets);
    }
  }
  for (const { id, game, watch } of watches.values()) {
    for (const { luck, ...odd } of watch.implausible)
      if (luck === 'GOOD')
        yield { reason: 'LUCK', id, name: (await requirePlayer(storage, id)).name, game, ...odd };
  }
}
