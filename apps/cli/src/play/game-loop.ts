import {
  isMyTurn,
  resultAfter,
  takesPart,
  timeLeft,
  type GameSession,
  type MoveFailure,
  type Snapshot,
} from '@rollbook/client';
import { actingSeat, keepsScore, openSeats, seatLabels, type GameInPlay } from '@rollbook/game';
import { english } from '@rollbook/messages';
import { Leaving, type Prompter } from '../terminal/prompter.js';
import { confirm } from '../terminal/questions.js';
import { tidy, twoColumns } from '../terminal/text.js';
import { Commentary } from './commentary.js';
import { describeGame } from './description.js';
import { hintLines } from './hint.js';
import { adviceLines, movesFor, questionFor } from './turn.js';
import type { GameServer } from './game-server.js';

const HELP = [
  ['Enter', 'take what is offered in [brackets]'],
  ['1 5 5', 'keep those faces; 155 and 1,5,5 do too, and all keeps the most'],
  ['sun, *', 'the Sun; sun=5 and sun=10 give it a value'],
  ['r, b', 'roll, bank; after a keep, as in 155 b, both at once'],
  ['p', 'piggyback, where it is on offer; with real dice, p and the faces'],
  ['=450, bust', 'with real dice, a whole turn as one number'],
  ['hint', 'the best move, and what the others are worth'],
  ['table', 'draw the dice and the scores again'],
  ['rules', 'how to play, and what scores'],
  ['undo', 'take back a move made with real dice'],
  ['end', 'end a score sheet early, on its totals'],
  ['resign', 'give up your seat'],
  ['menu, quit', 'leave the game to resume later'],
] as const;
const WORDS = [
  'help',
  'h',
  '?',
  'hint',
  'table',
  'rules',
  'undo',
  'end',
  'resign',
  'menu',
  'quit',
  'q',
  'exit',
] as const;
type Word = (typeof WORDS)[number];

/** At a shared keyboard, "your" does not say who would be out. On a score sheet, it also says who would win. */
function resignQuestion(now: Snapshot): string {
  const { game, names, mySeats } = now;
  const labels = seatLabels(names);
  const seat = game.phase === 'PLAYING' ? actingSeat(game, now) : undefined;
  const whose = seat === undefined || mySeats.length === 1 ? 'your' : `${labels[seat]}'s`;
  const result = game.sheet && seat !== undefined && resultAfter(game, { type: 'resign', seat }, labels);
  return `${result ? `That ends the game. ${english(result)} ` : ''}Give up ${whose} seat for good?`;
}

/** Shows one game and reads moves, for a player or a spectator, until it ends or they leave. */
export class GameLoop {
  private readonly commentary: Commentary;
  /** Aborted when the game changes, which withdraws a question about the game as it was. */
  private change = new AbortController();
  private seated = true;
  private advised = 0;

  constructor(
    private readonly io: Prompter,
    private readonly gameServer: GameServer,
    private readonly session: GameSession,
    fromStart: boolean,
  ) {
    this.commentary = new Commentary(io, session.snapshot(), fromStart);
  }

  async run(): Promise<void> {
    let before = this.session.snapshot();
    const stop = this.session.listen(() => {
      const now = this.session.snapshot();
      if (
        now.frames.length !== before.frames.length ||
        now.busy !== before.busy ||
        now.rewinds !== before.rewinds
      )
        this.change.abort();
      before = now;
      this.commentary.catchUp(now);
    });
    try {
      this.commentary.catchUp(before);
      while (this.seated && this.session.snapshot().game.phase !== 'FINISHED') {
        this.change = new AbortController();
        await this.step(this.session.snapshot());
      }
    } finally {
      stop();
    }
  }

  private async step(now: Snapshot): Promise<void> {
    const { game, mySeats, busy } = now;
    if (!busy && game.phase === 'PLAYING' && isMyTurn(now)) return this.takeTurn(now, game);
    if (!busy && game.phase === 'WAITING' && mySeats.length > 0 && openSeats(game).length === 0) {
      const line = await this.io.ask('Every seat is taken. Start the game? [start]', this.change.signal);
      if (line === null || (await this.obeyed(line))) return;
      if (/^(s|start|y|yes)?$/.test(tidy(line))) return this.send(this.session.start());
      return this.io.say('Press Enter to start, or type menu to start it later.', 'yellow');
    }
    const word = await this.io.overhear(WORDS, this.change.signal);
    if (word !== null) await this.obey(word);
  }

  private async takeTurn(now: Snapshot, game: GameInPlay): Promise<void> {
    this.commentary.keepInView(now);
    if (this.advised !== game.version) this.io.show(adviceLines(game, seatLabels(now.names)));
    this.advised = game.version;
    const { signal } = this.change;
    const line = await this.io.ask(questionFor(game, timeLeft(now, Date.now())), signal);
    if (line === null || (await this.obeyed(line))) return;
    const moves = await movesFor(this.io, game, line);
    if ('problem' in moves) this.io.say(moves.problem, 'yellow');
    else if (signal.aborted) this.io.say('The game has moved on, so that move was not made.', 'yellow');
    else await this.send(this.session.play(...moves.value));
  }

  private async send(request: Promise<MoveFailure | null>): Promise<void> {
    const failure = await this.io.unlessInterrupted(request);
    if (failure) this.io.say(english(failure.message), 'yellow');
  }

  private async obeyed(line: string): Promise<boolean> {
    const word = WORDS.find((known) => known === tidy(line));
    if (word) await this.obey(word);
    return word !== undefined;
  }

  private async obey(word: Word): Promise<void> {
    const now = this.session.snapshot();
    if (word === 'quit' || word === 'q' || word === 'exit') throw new Leaving();
    if (word === 'menu') this.seated = false;
    else if (word === 'table') this.commentary.draw(now, now.frames.length);
    else if (word === 'rules')
      await describeGame(this.io, this.gameServer, now.game.setup, now.game.seats.length === 1);
    else if (word === 'hint') this.io.show(hintLines(now));
    else if (word !== 'undo' && word !== 'end' && word !== 'resign') this.io.show(twoColumns(HELP));
    else if (!takesPart(now)) this.io.say('You are only watching. Type menu to leave.', 'yellow');
    else if (word === 'undo') await this.send(this.session.play({ type: 'undo' }));
    else if (word === 'end') await this.endSheet(now);
    else if (await confirm(this.io, resignQuestion(now), false)) await this.giveUp();
  }

  private async endSheet(now: Snapshot): Promise<void> {
    const { game, names } = now;
    if (game.phase !== 'PLAYING' || !keepsScore(game, now))
      return this.io.say(
        'Only its scorekeeper can end a game with real dice. Type resign to give up.',
        'yellow',
      );
    const result = resultAfter(game, { type: 'endGame', seat: game.turn.seat }, seatLabels(names));
    if (!(await confirm(this.io, `${english(result!)} End the game on its totals?`, false))) return;
    if (this.session.snapshot().game.version === game.version)
      await this.send(this.session.play({ type: 'endGame' }));
    else this.io.say('The game has moved on, so it was not ended.', 'yellow');
  }

  private async giveUp(): Promise<void> {
    if (this.session.snapshot().game.phase !== 'WAITING')
      return this.send(this.session.play({ type: 'resign' }));
    await this.send(this.session.leave());
    this.seated = false;
  }
}
