import type { NewGame } from '@rollbook/client';
import { BOT_LEVELS, MAX_SEATS, MAX_TABLE_SEATS, type BotLevel, type SeatKind } from '@rollbook/game';
import { text } from '@rollbook/messages';
import {
  checkOption,
  DICE_GAMES,
  findPreset,
  resolveRules,
  type GameKind,
  type HouseRules,
  type ResolvedRules,
  type RuleSet,
} from '@rollbook/rules';
import { useEffect, useEffectEvent, useState } from 'react';
import { storage } from '../../api/storage.js';
import { COMPUTERS } from '../../ui/computers/computers.js';
import { t } from '../../ui/words.js';
import { isSaved, playsAlike } from './rule-sets.js';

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
  /** Unsaved house rules that other rules have replaced, by their preset. */
  readonly drafts: Readonly<Record<string, HouseRules | undefined>>;
  /** The first seat's name, where people share the screen. */
  readonly ownName: string;
  readonly opponents: readonly Opponent[];
  readonly scorekeeper: boolean;
  readonly listed: boolean;
  /** In place of `listed` in Scorekeeper mode, since a score sheet bears the names of friends. */
  readonly sheetListed: boolean;
  /** Counts only where the other choices allow it. */
  readonly rated: boolean;
  readonly coach: boolean;
  readonly moveSeconds: number | null;
}

export const MOVE_TIMES: readonly number[] = [15, 30, 60, 120, 300, 3600, 86_400, 3 * 86_400];

const GAME_KEY = 'rollbook.choices';
const PLAIN = {
  houseRules: {},
  drafts: {},
  ownName: '',
  scorekeeper: false,
  listed: true,
  sheetListed: false,
  rated: false,
  coach: false,
  moveSeconds: null,
};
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

export const mostSeats = (scorekeeper: boolean): number => (scorekeeper ? MAX_TABLE_SEATS : MAX_SEATS);

function isSound({ game, preset, houseRules, opponents, scorekeeper, moveSeconds }: Choices): boolean {
  return (
    findPreset(preset)?.rules.game === game &&
    'rules' in resolveRules(preset, houseRules) &&
    (moveSeconds === null || MOVE_TIMES.includes(moveSeconds)) &&
    opponents.length < mostSeats(scorekeeper) &&
    opponents.every(({ kind, level }) =>
      kind === 'BOT' ? BOT_LEVELS.includes(level!) : kind === 'LOCAL' || kind === 'OPEN',
    )
  );
}

function recall(key: string, otherwise: Choices): Choices {
  try {
    const kept = JSON.parse(storage.getItem(key) ?? '{}') as Partial<Choices>;
    const choices = { ...otherwise, ...kept, game: otherwise.game };
    return isSound(choices) ? choices : otherwise;
  } catch {
    return otherwise;
  }
}

const keyOf = (game: GameKind, hosting: boolean): string => `${GAME_KEY}${hosting ? '.host' : ''}.${game}`;

/** A host begins from the menu's choices, and always with a seat to take. */
function choicesFor(game: GameKind, hosting: boolean): Choices {
  const menu = recall(keyOf(game, false), DEFAULTS[game]);
  if (!hosting) return menu;
  const choices = recall(keyOf(game, true), { ...menu, listed: true });
  return invites(choices) ? choices : { ...choices, opponents: [{ kind: 'OPEN' }] };
}

/** Each house rule that cannot be played gives way to its value in `before`, or else to the preset's. */
function mended({ game, preset, houseRules }: Choices, before: HouseRules): HouseRules {
  const { options } = DICE_GAMES[game];
  const givingWay = (faulty: (option: string) => boolean, rules: HouseRules): HouseRules =>
    Object.fromEntries(
      Object.entries(rules).flatMap(([option, value]) => {
        if (!faulty(option)) return [[option, value]];
        return option in before ? [[option, before[option]]] : [];
      }),
    );
  const bounded = givingWay(
    (option) => checkOption('', options[option]!, houseRules[option]) !== null,
    houseRules,
  );
  const mix = resolveRules(preset, bounded);
  if ('rules' in mix) return bounded;
  const eased = givingWay((option) => mix.field === `houseRules.${option}`, bounded);
  return [eased, before].find((rules) => 'rules' in resolveRules(preset, rules)) ?? {};
}

/** Puts other rules in force. Unsaved house rules that they replace become their preset's draft. */
export function withRules(choices: Choices, { preset, houseRules }: Omit<RuleSet, 'name'>): Choices {
  const was = { preset: choices.preset, houseRules: rulesOf(choices).houseRules ?? {} };
  const drafts = { ...choices.drafts };
  if (drafts[preset] === houseRules) delete drafts[preset];
  const unsaved = Object.keys(was.houseRules).length > 0 && !isSaved(was);
  if (unsaved && !playsAlike(was, { preset, houseRules })) drafts[was.preset] = was.houseRules;
  return { ...choices, preset, houseRules, drafts };
}

export interface Chooser {
  readonly choices: Choices;
  /** A change that is still being typed is shown, and not remembered. */
  readonly change: (change: Partial<Choices>, typing?: boolean) => void;
  /** With `sameTable`, only the rules change: the players and how they play stay as they are. */
  readonly pickGame: (game: GameKind, sameTable?: boolean) => void;
}

/**
 * Each game's choices are remembered on this device as they are made, and so are the `shared` rules of a link.
 * A host's are kept apart from the menu's.
 */
export function useChoices(hosting = false, shared?: RuleSet): Chooser {
  const [choices, setChoices] = useState((): Choices => {
    if (shared) return withRules(choicesFor(findPreset(shared.preset)!.rules.game, hosting), shared);
    const last = storage.getItem(GAME_KEY) ?? '';
    return choicesFor(Object.hasOwn(DICE_GAMES, last) ? (last as GameKind) : 'wimpout', hosting);
  });
  function remember(next: Choices): void {
    const houseRules = mended(next, choicesFor(next.game, hosting).houseRules);
    if (!hosting) storage.setItem(GAME_KEY, next.game);
    storage.setItem(keyOf(next.game, hosting), JSON.stringify({ ...next, houseRules }));
  }
  const rememberShared = useEffectEvent(() => shared && remember(choices));
  useEffect(() => rememberShared(), []);

  function change(changed: Partial<Choices>, typing = false): void {
    const next = { ...choices, ...changed };
    setChoices(next);
    if (!typing) remember(next);
  }
  function pickGame(game: GameKind, sameTable = false): void {
    const own = choicesFor(game, hosting);
    if (sameTable)
      return change({ game, preset: own.preset, houseRules: own.houseRules, drafts: own.drafts });
    if (!hosting) storage.setItem(GAME_KEY, game);
    setChoices(own);
  }
  return { choices, change, pickGame };
}

/** The rules in force, without any house rule that cannot be played. */
export function rulesOf(choices: Choices): ResolvedRules {
  return resolveRules(choices.preset, mended(choices, {})) as ResolvedRules;
}

export const isListed = ({ scorekeeper, listed, sheetListed }: Choices): boolean =>
  scorekeeper ? sheetListed : listed;

export const sharesScreen = ({ opponents }: Choices): boolean =>
  opponents.some(({ kind }) => kind === 'LOCAL');

export const invites = ({ opponents }: Choices): boolean => opponents.some(({ kind }) => kind === 'OPEN');

export const isCoached = ({ coach, scorekeeper }: Choices): boolean => coach && !scorekeeper;

/** Why the game cannot be rated, as a text to look up. Null if it can. */
export function barToRating(choices: Choices): string | null {
  if (!invites(choices) || choices.opponents.some(({ kind }) => kind !== 'OPEN'))
    return text('This game cannot be rated, because every opponent must be an invited player.');
  if (choices.scorekeeper) return text('This game cannot be rated, because it has real dice.');
  if (!choices.listed) return text('This game cannot be rated, because it is unlisted.');
  if (choices.coach) return text('This game cannot be rated, because it has a coach.');
  return (
    rulesOf(choices).houseRules &&
    text('This game cannot be rated, because it has its own goal or house rules.')
  );
}

export const isRated = (choices: Choices): boolean => choices.rated && barToRating(choices) === null;

/** The first invited seat is kept for whoever is challenged. */
export function newGameOf(choices: Choices, challenged?: string): NewGame {
  const kept = choices.opponents.findIndex(({ kind }) => kind === 'OPEN');
  const others = choices.opponents.map(({ kind, level, name }, index) =>
    kind === 'LOCAL'
      ? { kind, name: name?.trim() || t('Player {number}', { number: index + 2 }) }
      : {
          kind,
          level,
          name: level && COMPUTERS[level].name,
          playerId: index === kept ? challenged : undefined,
        },
  );
  return {
    preset: choices.preset,
    houseRules: rulesOf(choices).houseRules,
    seats: [{ kind: 'LOCAL', name: (sharesScreen(choices) && choices.ownName.trim()) || null }, ...others],
    dice: choices.scorekeeper ? 'TABLE' : 'SERVER',
    listed: isListed(choices),
    rated: isRated(choices),
    coach: isCoached(choices),
    moveSeconds: choices.moveSeconds,
  };
}
