import { rematch, sameAgain, wantsRematch, type Snapshot } from '@rollbook/client';
import { stayers } from '@rollbook/game';
import { begin, practise } from '../../api/begin.js';
import { client } from '../../api/client.js';
import { isOnDevice } from '../../api/device.js';
import { mustDoWithout } from '../../api/reach.js';
import { storage } from '../../api/storage.js';
import type { Around } from '../../api/use-around.js';

/** The next game for the same people, wherever it can be played. Resolves to its id. */
export async function playAgain(
  id: string,
  now: Snapshot,
  around: Around | undefined,
  commandId: string,
): Promise<string> {
  const { game, names, mySeats } = now;
  const { practice, coach } = game.setup;
  if (practice) {
    const { gameId, version } = practice.from;
    const bot = game.seats.findIndex((seat) => seat.level);
    return practise({
      gameId,
      version,
      seat: mySeats[0]!,
      level: game.seats[bot]?.level,
      name: names[bot],
      coach,
      commandId,
    });
  }
  const input = { ...sameAgain(now), commandId };
  if (!wantsRematch(now)) return begin(input);
  const ownSheet = around && now.host && mySeats.length === game.seats.length;
  if (!ownSheet || !(isOnDevice(id) || (await mustDoWithout()))) return rematch(client, storage, id);
  const { club, memberIds } = around;
  const isMember = (seat: number): boolean =>
    club?.members.some((member) => member.id === memberIds[seat]) ?? false;
  const seats = stayers(game).map((seat) =>
    isMember(seat) ? { kind: 'LOCAL' as const, memberId: memberIds[seat] } : input.seats[seat]!,
  );
  return begin({ ...input, seats, clubId: club?.id }, club);
}
