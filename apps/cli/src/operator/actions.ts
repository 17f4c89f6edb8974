import { act, gameIds, type Action, type Flags, type Storage } from '@rollbook/game-service';
import { printable } from '../terminal/printable.js';
import { Progress } from '../terminal/progress.js';
import { idIn, withStore } from './store.js';

async function inPlay(storage: Storage, playerId: string): Promise<string[]> {
  const lines: string[] = [];
  for await (const id of gameIds(storage, { playerId, status: 'PLAYING' })) lines.push(`  ${id}`);
  return lines.length > 0
    ? ['They can no longer move in these games. End each with rollbook end, or let it time out:', ...lines]
    : [];
}

async function outcome(action: Action, result: unknown, storage: Storage): Promise<string[]> {
  const { id } = action;
  if (result === false) {
    const state =
      action.type === 'rename'
        ? 'has that name already'
        : action.type === 'ban'
          ? 'is banned already'
          : 'is not banned';
    return [`Nothing has changed: player ${id} ${state}.`];
  }
  switch (action.type) {
    case 'end':
      return [`Ended game ${id} with no winner.`];
    case 'rename':
      return [`Renamed player ${id}. They can rename themselves again unless you ban them.`];
    case 'ban':
      return [`Banned player ${id}.`, ...(await inPlay(storage, id))];
    case 'unban':
      return [`Lifted the ban on player ${id}.`];
    case 'erase':
      return [
        `Erased ${String(result)} ${id}. Backups and records that were downloaded earlier still hold the names.`,
      ];
    case 'recover':
      console.error('This code works once, in place of any earlier one. Whoever uses it becomes the player:');
      return [String(result)];
  }
}

export async function perform(given: Action, flags: Flags & { reason: string }): Promise<void> {
  const action = { ...given, id: idIn(given.id) };
  const lines = await withStore(flags, async (storage, settings) => {
    const result = await Progress.during('working', () => act(settings, storage, action, flags.reason));
    return outcome(action, result, storage);
  });
  console.log(lines.map(printable).join('\n'));
}
