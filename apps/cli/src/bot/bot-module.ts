import { existsSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { readBotMove, type ApiPosition, type Bot, type BotContext, type Move } from '@rollbook/game';
import { ReportedError } from '../terminal/reported-error.js';

const MAX_STACK_LINES = 6;

const show = (value: unknown): string => inspect(value, { breakLength: Infinity, compact: true, depth: 3 });

export const nameOfModule = (file: string): string => basename(file, extname(file));

/** What was thrown, and where in the bot's own code. */
function thrownLines(error: unknown): string[] {
  if (!(error instanceof Error)) return [show(error)];
  const frames = (error.stack ?? '').split('\n').filter((line) => /^\s+at /.test(line));
  const ours = frames.findIndex((line) => line.includes(import.meta.url));
  const theirs = frames.slice(0, ours < 0 ? undefined : ours).filter((line) => !line.includes('node:'));
  return [`${error.name}: ${error.message}`, ...theirs.slice(0, MAX_STACK_LINES)];
}

/** One call of a bot. */
export interface Question {
  /** Which game this is, for a report. */
  readonly where: string;
  readonly context: BotContext;
  /** A fresh copy each time, so that a report shows what the bot was given and not what it made of it. */
  readonly position: () => ApiPosition;
}

/** Someone's bot, loaded into this process. */
export class BotModule {
  private constructor(
    private readonly file: string,
    private readonly bot: Bot,
  ) {}

  static async load(file: string): Promise<BotModule> {
    if (!existsSync(file)) throw new Error(`Cannot load ${file}: there is no such file.`);
    let exported: { default?: unknown };
    try {
      exported = (await import(pathToFileURL(resolve(file)).href)) as { default?: unknown };
    } catch (error) {
      const [what, ...stack] = thrownLines(error);
      throw new ReportedError(`Cannot load ${file}: ${what}`, stack);
    }
    if (typeof exported.default !== 'function')
      throw new Error(`${file} is not a bot: its default export must be a function that takes a position.`);
    return new BotModule(file, exported.default as Bot);
  }

  /** A move of the right shape. The caller has the rules judge it. */
  async choose(question: Question): Promise<Move> {
    const { bot } = this;
    let answer: unknown;
    try {
      answer = await bot(question.position() as Parameters<Bot>[0], question.context);
    } catch (error) {
      const [what, ...stack] = thrownLines(error);
      throw this.fault(question, 'threw', what!, stack);
    }
    const move = readBotMove(answer);
    if (!('problem' in move)) return move;
    throw this.fault(question, 'gave no move', move.problem, [`It returned: ${show(answer)}`]);
  }

  illegal(
    question: Question,
    { type, ...details }: Move,
    { rule, message }: { readonly rule: string | null; readonly message: string },
  ): ReportedError {
    const why = rule === null ? message : `${message} (${rule})`;
    return this.fault(question, 'made an illegal move', why, [`Move: ${show({ move: type, ...details })}`]);
  }

  private fault({ where, position }: Question, did: string, why: string, lines: string[]): ReportedError {
    const details = [...lines, `Position: ${JSON.stringify(position())}`];
    return new ReportedError(`${this.file} ${did} in ${where}: ${why}`, details);
  }
}
