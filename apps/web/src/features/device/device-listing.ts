import { shownNames, type DeviceGame } from '@rollbook/client';
import { fold, heldSeats, isTakenOff } from '@rollbook/game';
import type { Listing } from '../lobby/index.js';

/** A game on this device, as the server would list it. */
export function listingOf(id: string, kept: DeviceGame): Listing {
  const game = fold(kept.events);
  const { preset, houseRules, deviceDice, creator } = game.setup;
  const over = game.phase === 'FINISHED' ? game : null;
  const turn = game.phase === 'PLAYING' ? game.turn : null;
  const names = shownNames(kept);
  return {
    ...{ id, preset, houseRules, dice: deviceDice ? 'DEVICE' : 'TABLE', moveSeconds: null },
    ...{ listed: false, rated: false, stated: false, struckOut: false, calledOff: false },
    ...{ reopenedAs: null, tournamentId: null, hostedByMe: true, keptByMe: !deviceDice },
    createdAt: game.createdAt,
    finishedAt: over && kept.events.at(-1)!.at,
    endReason: over && over.reason,
    result: over && over.result,
    mySeats: heldSeats(game, { playerId: creator, host: true }),
    seatsTakenOff: [...game.seats.keys()].filter((seat) => isTakenOff(game, seat)),
    position: {
      ...{ version: game.version, status: over ? 'FINISHED' : 'PLAYING', winner: over && over.winner, turn },
      seats: game.seats.map((seat, index) => ({ ...seat, name: names[index]! })),
    },
  };
}
