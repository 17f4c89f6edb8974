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
    if (!strategy) this.complete = false;
    // Picking among strategies move by move would be as good as peeking.
    else if (strategy.level !== level)
      this.findings.add(
        version,
        'bot.strategy',
        `The computer may not play by ${named} at the ${level.toLowerCase()} level.`,
        strategy.level,
        level,
      );
    else {
      const [made, due] = [plainly(game, command), plainly(game, strategy.move(game))];
      if (same(made, due)) return;
      const message = `The computer ${inWords(game, made)}, where its strategy, ${named}, ${inWords(game, due)}.`;
      this.findings.add(version, 'bot.strategy', message, made, due);
    }
  }
}
