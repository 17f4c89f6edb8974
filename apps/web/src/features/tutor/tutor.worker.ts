import { fold, type GameInPlay, type Move, type MoveCommand } from '@rollbook/game';
import { text, type Message } from '@rollbook/messages';
import type { GameRecord } from '@rollbook/record';
import { findPreset, type Rules } from '@rollbook/rules';
import {
  adviseIn,
  analyse,
  blunderIn,
  botMove,
  cardFor,
  DAILY_PLAN,
  dailyPosition,
  explainTries,
  habitsIn,
  hadChoice,
  NO_TABLES,
  outlookOf,
  slipsIn,
  tableFor,
  type Advice,
  type Card,
  type DailyPosition,
  type GradedDecision,
  type Habit,
  type Tables,
} from '@rollbook/strategy';
import { expose } from 'comlink';
import { fetchTable } from '../../api/solved-tables.js';

/** A choice that earned a grade. */
export interface Mistake extends Pick<Habit, 'measure'> {
  /** Of the position in which it was made. */
  readonly version: number;
  readonly decision: GradedDecision;
  /** What to say after a try of each of its alternatives. */
  readonly whys: readonly Message[];
  readonly exact: boolean;
}

async function tablesFor(rules: Rules, seats: number): Promise<Tables> {
  const spec = tableFor(rules, seats);
  const tables = spec ? await fetchTable(spec) : NO_TABLES;
  if (!tables) throw new Error(text('The solved table for these rules could not be loaded.'));
  return tables;
}

const tutor = {
  async study(
    events: GameRecord['events'],
    rules: Rules,
    seats: number,
    own: readonly number[],
  ): Promise<{ mistakes: Mistake[]; habits: Habit[]; chose: boolean }> {
    const analysis = analyse(events, await tablesFor(rules, seats));
    const slips = slipsIn(events, analysis, own);
    const measure = seats === 1 ? 'TURNS' : 'CHANCE';
    const mistakes = slips.flatMap(({ game, decision }): Mistake | [] => {
      if (!decision.grade) return [];
      const whys = explainTries(game, decision.alternatives, measure);
      return { version: game.version, decision, whys, measure, exact: analysis.exact };
    });
    return { mistakes, habits: habitsIn(slips), chose: hadChoice(analysis, own) };
  },

  async hint(game: GameInPlay): Promise<Advice> {
    const [{ rules }, seats] = [game.setup, game.seats.length];
    return adviseIn(game, outlookOf(rules, seats, await tablesFor(rules, seats)));
  },

  async blunder(game: GameInPlay, moves: readonly Move[]): Promise<GradedDecision | null> {
    return blunderIn(game, moves, await tablesFor(game.setup.rules, game.seats.length));
  },

  async move(game: GameInPlay): Promise<MoveCommand> {
    const master = game.seats[game.turn.seat]!.level === 'MASTER';
    return botMove(game, master ? await tablesFor(game.setup.rules, game.seats.length) : NO_TABLES);
  },

  async daily(date: string, index: number): Promise<DailyPosition & Pick<Mistake, 'whys'>> {
    const position = dailyPosition(
      date,
      index,
      await tablesFor(findPreset(DAILY_PLAN[index]!.preset)!.rules, 2),
    );
    const game = fold(position.events) as GameInPlay;
    return { ...position, whys: explainTries(game, position.decision.alternatives, 'CHANCE') };
  },

  async card(rules: Rules): Promise<Card> {
    return cardFor(rules, await tablesFor(rules, 2));
  },
};

export type Tutor = typeof tutor;
expose(tutor);
