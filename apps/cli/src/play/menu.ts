import { beginGame, freshEntropy, playerMessage, type NewGame } from '@rollbook/client';
import { english } from '@rollbook/messages';
import { gameIn } from '../records/find-record.js';
import { Leaving, type Prompter } from '../terminal/prompter.js';
import {
  choose,
  askUntilValid,
  listOptions,
  readOption,
  sayChosen,
  type MenuOption,
  type Parsed,
} from '../terminal/questions.js';
import { paragraph, tidy } from '../terminal/text.js';
import { describeGame } from './description.js';
import { recognise, showToken, signUp } from './identity.js';
import { gamesToEnter, highScoreLines } from './lists.js';
import { ownCommand } from './own-command.js';
import { SetupMenu } from './setup.js';
import type { GameServer } from './game-server.js';
import { NoSuchGame, visit } from './visit.js';

type MenuAction = () => Promise<void> | void;

const HINT = "Or paste a game's link or id to join or watch it, or type token to see yours.";

export class Menu {
  private readonly setup: SetupMenu;

  constructor(
    private readonly io: Prompter,
    private readonly gameServer: GameServer,
  ) {
    this.setup = new SetupMenu(io, gameServer.storage);
  }

  /** Ends only by throwing `Leaving`. Any other trouble is told, and the menu comes back. */
  async run(): Promise<never> {
    for (;;) {
      const options = this.options();
      this.io.show(['', ...listOptions(options), ...paragraph(HINT, 'dim', '  ')]);
      const action = await askUntilValid(this.io, 'Your choice? [Start Game]', (line) =>
        this.read(options, line),
      );
      try {
        await action();
      } catch (error) {
        if (error instanceof Leaving) throw error;
        this.io.say(english(playerMessage(error)), 'red');
      }
    }
  }

  /** Sits at a game, and at each that follows from "play again". */
  async enter(game: string | NewGame): Promise<void> {
    const { io, gameServer } = this;
    let next: string | NewGame | null = game;
    while (next !== null) {
      const id: string =
        typeof next === 'string'
          ? next
          : await io.unlessInterrupted(
              beginGame(gameServer.client, gameServer.storage, { ...next, commandId: freshEntropy() }),
            );
      next = await visit(io, gameServer, id, id !== next);
    }
  }

  private options(): MenuOption<MenuAction>[] {
    const end = (): never => {
      throw new Leaving();
    };
    return [
      { label: 'Start Game', value: () => this.start(), aliases: ['play', 'resume', 'new'] },
      { label: 'Game Description', value: () => this.describe(), aliases: ['rules', 'help'] },
      { label: 'Change Difficulty', value: () => this.changeDifficulty(), note: this.setup.preset.name },
      { label: 'View Scores', value: () => this.viewScores() },
      { label: 'End Game', value: end },
    ];
  }

  private read(options: readonly MenuOption<MenuAction>[], line: string): Parsed<MenuAction> {
    const { id, server } = gameIn(line);
    if (id !== undefined) return { value: () => this.follow(id, server) };
    if (tidy(line) === 'token') return { value: () => showToken(this.io, this.gameServer) };
    return sayChosen(this.io, options, readOption(options, line.trim() || '1'));
  }

  /** A link may name this server by another address, so the game is looked for here first. */
  private async follow(id: string, server: string | undefined): Promise<void> {
    try {
      await this.enter(id);
    } catch (error) {
      if (!(error instanceof NoSuchGame) || server === undefined || server === this.gameServer.url)
        throw error;
      this.io.say(
        `${error.message} To play on the link's own server, run: ${ownCommand()} play ${server}/games/${id}`,
        'yellow',
      );
    }
  }

  private async start(): Promise<void> {
    const { io, gameServer } = this;
    const player = (await io.unlessInterrupted(recognise(io, gameServer))) ?? (await signUp(io, gameServer));
    const games = await io.unlessInterrupted(gamesToEnter(gameServer, player));
    const id =
      games.length > 0
        ? await choose(io, 'New or unfinished?', [{ label: 'New game', value: '' }, ...games])
        : '';
    await this.enter(id || (await this.setup.newGame()));
  }

  private async describe(): Promise<void> {
    await this.setup.chooseGame();
    const { id, rules } = this.setup.preset;
    await describeGame(this.io, this.gameServer, { preset: id, houseRules: null, rules }, false);
    await this.io.ask('Press Enter for the menu.');
  }

  private async changeDifficulty(): Promise<void> {
    await this.setup.chooseGame();
    await this.setup.choosePreset();
    await this.setup.chooseLevel();
  }

  private async viewScores(): Promise<void> {
    this.io.show(await this.io.unlessInterrupted(highScoreLines(this.gameServer, this.setup.preset)));
    this.io.say('Change Difficulty picks the game and the rules that these are for.', 'dim');
  }
}
