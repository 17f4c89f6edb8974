import { LiveGame } from '@rollbook/client';
import { client, storage } from '../api/client.js';

function idle(live: LiveGame): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (live.snapshot().busy) return;
      stop();
      resolve();
    };
    const stop = live.listen(check);
    check();
  });
}

/** Leaves a game that has not started, or resigns each of the player's seats in one that has. */
export async function giveUp(id: string, started: boolean): Promise<void> {
  const live = await LiveGame.open(client, storage, id);
  if (!live) throw new Error('The server no longer has this game.');
  try {
    await idle(live);
    // Never a resignation for someone who agreed only to leave a waiting room.
    const left = started ? null : await live.leave();
    if (left) throw new Error(left.message);
    while (started) {
      const { game, mySeats } = live.snapshot();
      if (game.phase === 'FINISHED' || mySeats.every((seat) => game.seats[seat]!.out)) return;
      const failure = await live.play({ type: 'resign' });
      // If another seat moved first, it is tried again.
      if (failure && live.snapshot().game.version === game.version) throw new Error(failure.message);
    }
  } finally {
    live.close();
  }
}
