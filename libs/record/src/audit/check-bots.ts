import { chooseKeepIn, type BotLevel, type GameInPlay, type Move, type MoveCommand } from '@rollbook/game';
import { diceWithIds, listFaces, type Keep } from '@rollbook/rules';
import { quote, same, type Findings } from './findings.js';

/** The strategies that the auditor has, by id. `strategiesWith` in libs/strategy gives ours. */
export type Strategies = (
  id: string,
) => { readonly level: BotLevel; move(game: GameInPlay): Move } | undefined;

/** A legal move, with all that two spellings of one keep could differ in settled. */
function plainly(game: GameInPlay, move: Move): { type: Move['type'] | 'piggyback' } & Partial<Keep> {
  if (move.type === 'roll' && move.piggyback) return { type: 'piggyback' };
  if (move.type !== 'setAside') return { type: move.type };
  const ruling = chooseKeepIn(game, move);
  return { type: move.type, ...('keep' in ruling && ruling.keep) };
}

/** Null in a forged practice game, whose given position may have a hand that no turn leads to. */
function dueIn(
  game: GameInPlay,
  strategy: NonNullable<ReturnType<Strategies>>,
): ReturnType<typeof plainly> | null {
  try {
    return plainly(game, strategy.move(game));
  } catch (error) {
    if (game.setup.practice && error instanceof RangeError) return null;
    throw error;
  }
}

function inWords({ turn }: GameInPlay, { type, dice, points, flash }: ReturnType<typeof plainly>): string {
  if (!dice) return `${type}s`;
  return `keeps ${listFaces(diceWithIds(turn.lastThrow, dice))} for ${points}${flash ? `, with a flash of ${flash}s` : ''}`;
}

/** A strategy sees only the position. So a bot that always chose as its strategy does cannot have peeked at the dice. */
export class BotsCheck {
  /** False once a move has gone unchecked. */
  complete = true;

  constructor(
    private readonly strategies: Strategies,
    private readonly findings: Findings,
  ) {}

  /** `command` must be legal in `game`. */
  judge(game: GameInPlay, command: MoveCommand): void {
    const { level } = game.seats[command.seat]!;
    if (level === null) return;
    const strategy = command.strategy === undefined ? undefined : this.strategies(command.strategy);
    const version = game.version + 1;
    const named = quote(command.strategy);
    const begun = game.strategies[command.seat] ?? command.strategy;
    const fault = (message: string, recorded: unknown, expected?: unknown): void =>
      this.findings.add(version, 'bot.strategy', message, recorded, expected);
    // Picking among strategies move by move would be as good as peeking.
    if (strategy && strategy.level !== level)
      return fault(
        `The computer may not play by ${named} at the ${level.toLowerCase()} level.`,
        strategy.level,
        level,
      );
    if (!strategy) return void (this.complete = false);
    if (begun !== command.strategy && this.strategies(begun!)?.level === level)
      return fault(
        `The computer began by ${quote(begun)}, and may not change to ${named}.`,
        command.strategy,
        begun,
      );
    const due = dueIn(game, strategy);
    if (!due) return fault(`No game leads to this position, so ${named} has no move in it.`, command.type);
    const made = plainly(game, command);
    if (!same(made, due))
      fault(
        `The computer ${inWords(game, made)}, where its strategy, ${named}, ${inWords(game, due)}.`,
        made,
        due,
      );
  }
}
