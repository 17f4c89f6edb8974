import type { NewGame } from '@rollbook/client';
import { BOT_LEVELS, MAX_SEATS, type BotLevel, type SeatKind } from '@rollbook/game';
import {
  DICE_GAMES,
  findPreset,
  resolveRules,
  type GameKind,
  type HouseRules,
  type ResolvedRules,
} from '@rollbook/rules';
import { useState } from 'react';
import { storage } from '../api/client.js';

export interface Opponent {
  readonly kind: SeatKind;
  readonly level?: BotLevel;
  readonly name?: string;
}

/** How a player likes one of the games set up. */
export interface Choices {
  readonly game: GameKind;
  readonly preset: string;
  readonly houseRules: HouseRules;
  /** The first seat's name, where people share the screen. */
  readonly ownName: string;
  readonly opponents: readonly Opponent[];
  readonly scorekeeper: boolean;
  readonly listed: boolean;
  readonly moveSeconds: number | null;
}

export const MOVE_TIMES: readonly number[] = [15, 30, 60, 120, 300, 3600, 86_400, 3 * 86_400];

const GAME_KEY = 'rollbook.choices';
const PLAIN = { houseRules: {}, ownName: '', scorekeeper: false, listed: true, moveSeconds: null };
const DEFAULTS: Readonly<Record<GameKind, Choices>> = {
  wimpout: {
    ...PLAIN,
    game: 'wimpout',
    preset: 'wimpout-300',
    opponents: [{ kind: 'BOT', level: BOT_LEVELS[0] }],
  },
  farkle: { ...PLAIN, game: 'farkle', preset: 'farkle-rookie', opponents: [] },
};
export const GAME_KINDS = Object.keys(DEFAULTS) as GameKind[];

function isSound({ game, preset, houseRules, opponents, moveSeconds }: Choices): boolean {
  return (
    findPreset(preset)?.rules.game === game &&
    'rules' in resolveRules(preset, houseRules) &&
    (moveSeconds === null || MOVE_TIMES.includes(moveSeconds)) &&
    opponents.length < MAX_SEATS &&
    opponents.every(({ kind, level }) =>
      kind === 'BOT' ? BOT_LEVELS.includes(level!) : kind === 'LOCAL' || kind === 'OPEN',
    )
  );
}

function recall(game: GameKind): Choices {
  try {
    const kept = JSON.parse(storage.getItem(`${GAME_KEY}.${game}`) ?? '{}') as Partial<Choices>;
    const choices = { ...DEFAULTS[game], ...kept, game };
    return isSound(choices) ? choices : DEFAULTS[game];
  } catch {
    return DEFAULTS[game];
  }
}

export interface Chooser {
  readonly choices: Choices;
  readonly change: (change: Partial<Choices>) => void;
  readonly pickGame: (game: GameKind) => void;
}

/** Each game's choices are remembered on this device as they are made, unless they could not start a game. */
export function useChoices(): Chooser {
  const [choices, setChoices] = useState(() => {
    const last = storage.getItem(GAME_KEY) ?? '';
    return recall(Object.hasOwn(DICE_GAMES, last) ? (last as GameKind) : 'wimpout');
  });
  function change(changed: Partial<Choices>): void {
    const next = { ...choices, ...changed };
    if (isSound(next)) storage.setItem(`${GAME_KEY}.${next.game}`, JSON.stringify(next));
    setChoices(next);
  }
  function pickGame(game: GameKind): void {
    storage.setItem(GAME_KEY, game);
    setChoices(recall(game));
  }
  return { choices, change, pickGame };
}

/** The rules in force: the preset's own while a house rule is out of bounds. */
export function rulesOf({ preset, houseRules }: Choices): ResolvedRules {
  const resolved = resolveRules(preset, houseRules);
  return 'rules' in resolved ? resolved : { rules: findPreset(preset)!.rules, houseRules: null };
}

export const sharesScreen = ({ opponents }: Choices): boolean =>
  opponents.some(({ kind }) => kind === 'LOCAL');

export function newGameOf(choices: Choices): NewGame {
  const others = choices.opponents.map(({ kind, level, name }, index) =>
    kind === 'LOCAL' ? { kind, name: name?.trim() || `Player ${index + 2}` } : { kind, level },
  );
  return {
    preset: choices.preset,
    houseRules: rulesOf(choices).houseRules,
    seats: [{ kind: 'LOCAL', name: (sharesScreen(choices) && choices.ownName.trim()) || null }, ...others],
    dice: choices.scorekeeper ? 'TABLE' : 'SERVER',
    listed: choices.listed,
    moveSeconds: choices.moveSeconds,
  };
}
