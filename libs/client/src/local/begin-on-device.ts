import { commitTo, deriveSeed, idOfKey, throwDice } from '@rollbook/fair-dice';
import {
  beforeLastMove,
  begin,
  decide,
  MAX_EVENTS,
  RULES_VERSION,
  type Cup,
  type GameEvent,
  type Practice,
  type Setup,
} from '@rollbook/game';
import { msg, WordedError } from '@rollbook/messages';
import { resolveRules } from '@rollbook/rules';
import { freshEntropy, type KeyValueStore } from '../live/game-memory.js';
import type { NewGame } from '../live/new-game.js';
import { readDeviceGame, writeDeviceGame, type DeviceClub } from './device-games.js';

/** Stands for the creator until the device has a player, and names the secret that the seed comes from. */
const DEVICE = 'device';

export interface DeviceCircumstances {
  readonly owner: string | null;
  readonly ownName: string;
  readonly club?: DeviceClub | null;
  readonly practice?: Practice;
  readonly key?: string;
  readonly at?: string;
}

export function cupOfKey(key: string): Cup {
  const gameId = idOfKey(key);
  const seed = deriveSeed(key, gameId);
  return {
    throw: (roll, entropy, dice) => throwDice({ seed, gameId, roll, entropy }, dice),
    reveal: () => seed,
  };
}

function setupOf(input: NewGame, creator: string, cup: Cup): Setup {
  const resolved = resolveRules(input.preset, input.houseRules);
  if ('problem' in resolved) throw new WordedError(resolved.words);
  return {
    ...{
      preset: input.preset,
      houseRules: resolved.houseRules,
      rules: resolved.rules,
      rulesVersion: RULES_VERSION,
    },
    ...{ creator, listed: false, moveSeconds: null, maxEvents: MAX_EVENTS },
    seats: input.seats.map(({ kind, level }) =>
      kind === 'BOT'
        ? { kind, playerId: null, level: level ?? 'CASUAL' }
        : { kind: 'LOCAL', playerId: creator, level: null },
    ),
    ...(input.coach && { coach: true }),
    ...(input.dice === 'TABLE'
      ? { commitment: null, secretId: null }
      : { commitment: commitTo(cup.reveal()!), secretId: DEVICE, deviceDice: true }),
  };
}

/** Makes and starts a game on this device, with no clock and no open seat. Gives its id. */
export function beginOnDevice(storage: KeyValueStore, input: NewGame, given: DeviceCircumstances): string {
  const {
    owner,
    ownName,
    club = null,
    practice,
    key = freshEntropy(),
    at = new Date().toISOString(),
  } = given;
  const cup = cupOfKey(key);
  const data = { ...setupOf(input, owner ?? DEVICE, cup), ...(practice && { practice }) };
  const created = { type: 'GameCreated', at, data } as const;
  const started = decide(begin(created), { type: 'start' }, { at, cup }) as { events: readonly GameEvent[] };
  const nameOf = ({ kind, name, memberId }: NewGame['seats'][number]): string | null =>
    name ?? club?.members.find(({ id }) => id === memberId)?.name ?? (kind === 'BOT' ? 'Computer' : null); // not shown
  writeDeviceGame(storage, idOfKey(key), {
    ...{ format: 'rollbook/3', key, owner, ownName, club },
    events: [created, ...started.events],
    names: input.seats.map(nameOf),
    memberIds: input.seats.map(({ memberId }) => memberId ?? null),
  });
  return idOfKey(key);
}

/** Takes back the move that ended a score sheet. Nobody else has seen it, so the same game goes on. */
export function reopenOnDevice(storage: KeyValueStore, id: string): void {
  const game = readDeviceGame(storage, id)!;
  if (game.sealed)
    throw new WordedError(msg('This game is on its way to the server. Reopen it once it has arrived.'));
  if (game.events.at(-1)!.type === 'GameEnded')
    writeDeviceGame(storage, id, { ...game, events: beforeLastMove(game.events), refusal: undefined });
}
