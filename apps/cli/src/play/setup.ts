import type { KeyValueStore, NewGame } from '@rollbook/client';
import { BOT_LEVELS, MAX_SEATS, MAX_TABLE_SEATS, type BotLevel } from '@rollbook/game';
import { english } from '@rollbook/messages';
import {
  DICE_GAMES,
  diceGameOf,
  findPreset,
  linkQueryOf,
  nameOfRules,
  resolveRules,
  ruleSetIn,
  termsOf,
  type GameKind,
  type NumberSpec,
  type Preset,
  type ResolvedRules,
  type Rules,
  type RuleSet,
} from '@rollbook/rules';
import type { Prompter } from '../terminal/prompter.js';
import { askNumber, choose, askUntilValid, readNumber } from '../terminal/questions.js';
import { tidy } from '../terminal/text.js';
import { askHouseRules } from './house-rules.js';

type Seat = NewGame['seats'][number];

/** The server has the last word, but by then every other question would have been answered in vain. */
const MAX_NAME = 40;

const LEVEL_NOTES: Record<BotLevel, string> = {
  CASUAL: 'plays by rules of thumb',
  STEADY: 'plays for the most points in a turn',
  MASTER: 'plays to win',
};

export const levelName = (level: BotLevel): string => level[0] + level.slice(1).toLowerCase();

/** The questions that set a game up. Each offers the answer given last time. */
export class SetupMenu {
  constructor(
    private readonly io: Prompter,
    private readonly storage: KeyValueStore,
  ) {}

  get game(): GameKind {
    const kinds = Object.keys(DICE_GAMES) as GameKind[];
    return kinds.find((kind) => kind === this.storage.getItem('game')) ?? kinds[0]!;
  }

  get preset(): Preset<Rules> {
    return findPreset(this.storage.getItem(`preset.${this.game}`) ?? '') ?? DICE_GAMES[this.game].presets[0]!;
  }

  get level(): BotLevel {
    return BOT_LEVELS.find((level) => level === this.storage.getItem('level')) ?? BOT_LEVELS[0];
  }

  async chooseGame(): Promise<void> {
    const options = Object.entries(DICE_GAMES).map(([value, { name }]) => ({ label: name, value }));
    this.storage.setItem('game', await choose(this.io, 'Which game?', options, this.game));
  }

  async choosePreset(): Promise<void> {
    const { name: game, presets } = DICE_GAMES[this.game];
    const options = presets.map(({ id, name, summary }) => ({
      label: name.replace(`${game}: `, ''),
      note: summary,
      value: id,
      aliases: [id, name, id.replace(`${this.game}-`, '')],
    }));
    const id = await choose(this.io, 'Which difficulty or rules?', options, this.preset.id);
    this.storage.setItem(`preset.${this.game}`, id);
  }

  async chooseLevel(): Promise<BotLevel> {
    const options = BOT_LEVELS.map((value) => ({ label: levelName(value), note: LEVEL_NOTES[value], value }));
    this.storage.setItem('level', await choose(this.io, 'How strong a computer?', options, this.level));
    return this.level;
  }

  async newGame(): Promise<NewGame> {
    await this.chooseGame();
    await this.choosePreset();
    const { preset, houseRules } = await this.ruleSet();
    const resolved = resolveRules(preset, houseRules) as ResolvedRules;
    const changed = Object.keys(resolved.houseRules ?? {});
    const ownGoal = changed.join() === 'target';
    if (changed.length > 0)
      this.io.say(`A game with ${ownGoal ? 'a goal of its own' : 'house rules'} is not ranked.`, 'dim');
    const table = await this.table();
    if (changed.length > 0 && !ownGoal)
      this.io.say(termsOf(resolved.rules, table.seats.length).map(english).join(' '));
    return { preset, houseRules: resolved.houseRules, ...table };
  }

  /** House rules are an answer to the question of the goal, so that those who want none are asked nothing more. */
  private ruleSet(): Promise<Omit<RuleSet, 'name'>> {
    const { id: preset, rules } = this.preset;
    this.io.say('For more than the goal, type house rules, or paste a link to a rule set.', 'dim');
    return askUntilValid<Omit<RuleSet, 'name'>>(
      this.io,
      `Play to what goal? [${rules.target}]`,
      async (line) => {
        if (/^(h|house|rules|house ?rules?)$/.test(tidy(line))) return { value: await this.houseRules() };
        if (line.includes('preset=')) {
          const set = ruleSetIn(new URLSearchParams(line.slice(line.indexOf('?') + 1).trim()));
          if ('problem' in set) return { problem: english(set.problem) };
          this.io.say(
            `→ ${set.name && `${set.name}, from `}${english(nameOfRules(set.preset, set.houseRules))}`,
            'dim',
          );
          return { value: set };
        }
        const goal = readNumber(line, rules.target, diceGameOf(rules).options.target as NumberSpec);
        return 'value' in goal ? { value: { preset, houseRules: { target: goal.value } } } : goal;
      },
    );
  }

  /** They begin as they were left last time. */
  private async houseRules(): Promise<RuleSet> {
    const { preset } = this;
    const key = `house-rules.${preset.id}`;
    const last = ruleSetIn(new URLSearchParams(this.storage.getItem(key) ?? ''));
    const houseRules = await askHouseRules(this.io, preset, 'problem' in last ? {} : last.houseRules);
    const set = { name: '', preset: preset.id, houseRules };
    this.storage.setItem(key, linkQueryOf(set).toString());
    return set;
  }

  private async table(): Promise<Pick<NewGame, 'seats' | 'dice'>> {
    const options = [
      {
        label: 'Solo',
        value: 'SOLO',
        note: 'reach the goal in as few turns as you can',
        aliases: ['nobody', 'none'],
      },
      { label: 'The computer', value: 'BOT', aliases: ['bot'] },
      { label: 'A friend here', value: 'LOCAL', note: 'take turns at this keyboard' },
      { label: 'A friend by link', value: 'OPEN', note: 'in a browser or another terminal' },
      { label: 'Several', value: 'SEVERAL', note: `any of these, up to ${MAX_SEATS} seats` },
      {
        label: 'Real dice',
        value: 'TABLE',
        note: 'people here throw their own, and you keep score',
        aliases: ['table'],
      },
    ] as const;
    const usual = this.game === 'farkle' ? 'SOLO' : 'BOT';
    const answer = await choose<(typeof options)[number]['value']>(this.io, 'Against whom?', options, usual);
    if (answer === 'TABLE') return { dice: 'TABLE', seats: await this.peopleAtTheTable() };
    const kinds = answer === 'SEVERAL' ? await this.several() : answer === 'SOLO' ? [] : [answer];
    const level = kinds.includes('BOT') ? await this.chooseLevel() : null;
    const seats: Seat[] = [{ kind: 'LOCAL' }];
    for (const kind of kinds) {
      if (kind === 'LOCAL') seats.push({ kind, name: await this.name("Your friend's name?", seats.length) });
      else seats.push(kind === 'BOT' ? { kind, level } : { kind });
    }
    return { seats };
  }

  private async peopleAtTheTable(): Promise<Seat[]> {
    const count = await askNumber(this.io, 'How many play, you included?', 2, {
      min: 1,
      max: MAX_TABLE_SEATS,
    });
    const seats: Seat[] = [{ kind: 'LOCAL' }];
    while (seats.length < count)
      seats.push({ kind: 'LOCAL', name: await this.name('Who plays next?', seats.length) });
    return seats;
  }

  private name(question: string, seat: number): Promise<string> {
    const usual = `Player ${seat + 1}`;
    return askUntilValid<string>(this.io, `${question} [${usual}]`, (line) => {
      const name = line.trim() || usual;
      const fits = [...name].length <= MAX_NAME && !/\p{Cc}/u.test(name);
      return fits ? { value: name } : { problem: `A name has up to ${MAX_NAME} printable characters.` };
    });
  }

  private async several(): Promise<Seat['kind'][]> {
    const kinds: Seat['kind'][] = [];
    for (const [kind, who, usual] of [
      ['BOT', 'computers', 2],
      ['LOCAL', 'friends here', 0],
      ['OPEN', 'friends by link', 0],
    ] as const) {
      const room = MAX_SEATS - 1 - kinds.length;
      const count = room > 0 ? await askNumber(this.io, `How many ${who}?`, usual, { min: 0, max: room }) : 0;
      kinds.push(...Array<Seat['kind']>(count).fill(kind));
    }
    return kinds;
  }
}
