import {
  beginOnDevice,
  openLocalSession,
  reopenOnDevice,
  uploadGame,
  type Device,
  type DeviceClub,
  type GameSession,
  type NewGame,
  type SeatMove,
} from '@rollbook/client';
import { positionToPlay, practiceFrom, type Game } from '@rollbook/game';
import { WordedError } from '@rollbook/messages';
import type { PracticeRequest } from './begin.js';
import { asPlayer, client } from './client.js';
import { deviceGames, deviceStore, ownId, remembered, waitsToBeSent } from './device.js';
import { findRecord, keepRecord } from './records.js';
import type { Me } from './token.js';

const whoPlays = (): { owner: string | null; ownName: string } => ({
  owner: ownId(),
  ownName: remembered<Me>('me')?.name ?? 'Guest',
});

export function beginHere(input: NewGame, club?: DeviceClub | null): string {
  // Asks the browser not to clear its storage while a game is only there.
  void navigator.storage.persist();
  return beginOnDevice(deviceStore, input, { ...whoPlays(), club });
}

export async function practiseHere({
  gameId,
  version,
  seat,
  level,
  name,
  coach,
}: PracticeRequest): Promise<string> {
  const { events } = (await findRecord(gameId))!.record;
  const position = positionToPlay(events, version)!;
  const { preset, houseRules } = position.setup;
  const seats = position.seats.map((_, each) =>
    each === seat ? ({ kind: 'LOCAL' } as const) : ({ kind: 'BOT', level, name } as const),
  );
  const practice = practiceFrom(position, gameId, events[position.version - 1]!.hash);
  return beginOnDevice(deviceStore, { preset, houseRules, seats, coach }, { ...whoPlays(), practice });
}

export const openHere = (id: string, chooseMove: Device['chooseMove']): GameSession | null =>
  openLocalSession({ storage: deviceStore, chooseMove, now: () => new Date().toISOString() }, id);

/** Makes moves in a game that is not on the page. False if there was none to make. */
export async function playHere(id: string, movesIn: (game: Game) => SeatMove[]): Promise<boolean> {
  // The computer plays on when the game is next opened.
  const session = openHere(id, () => new Promise(() => {}))!;
  const moves = movesIn(session.snapshot().game);
  const failure = moves.length > 0 && (await session.play(...moves).finally(() => session.close()));
  if (failure) throw new WordedError(failure.message);
  return moves.length > 0;
}

export const reopenHere = (id: string): void => reopenOnDevice(deviceStore, id);

/** Sends the finished games, the oldest first. One tab at a time, or two could each sign up a guest. */
export function sendGames(): Promise<void> {
  return navigator.locks.request('rollbook.upload', { ifAvailable: true }, async (lock) => {
    if (!lock) return;
    for (const [id, game] of deviceGames().reverse())
      if (waitsToBeSent(game))
        await asPlayer(() =>
          uploadGame(client, deviceStore, id, (record) => keepRecord(record).catch(() => {})),
        );
  });
}
