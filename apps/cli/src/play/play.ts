import { PRESETS } from '@rollbook/rules';
import { locateGame, type Source } from '../records/find-record.js';
import { drawDice } from '../terminal/dice-art.js';
import { Leaving, Prompter } from '../terminal/prompter.js';
import { paragraph } from '../terminal/text.js';
import { recognise } from './identity.js';
import { Menu } from './menu.js';
import { embeddedServer, remoteServer, type GameServer } from './game-server.js';

export interface PlayFlags extends Source {
  readonly token?: string;
}

const OVERVIEW =
  'Farkle and Cosmic Wimpout are games of nerve. Roll the dice and set aside some that score. Then bank the ' +
  "turn's points, or roll the rest for more: if nothing scores, you lose them. Race to the goal. " +
  'Every move goes on a record that you can replay and verify.';
const LINGER_MS = 200;

function welcome(name: string | undefined): string[] {
  const dice = ['1', '5', '5'].map((face, id) => ({ id, face }));
  return [
    ...drawDice(PRESETS[0]!.rules, dice, [], [0, 1, 2]).slice(0, 5),
    ...paragraph(name === undefined ? 'Welcome to Rollbook!' : `Welcome back to Rollbook, ${name}!`, 'bold'),
    '',
    ...paragraph(OVERVIEW),
  ];
}

export async function play(idOrLink: string | undefined, flags: PlayFlags): Promise<void> {
  const { id, server } = idOrLink === undefined ? { id: null, ...flags } : locateGame(idOrLink, flags);
  // A link can lead anywhere, so the variable's token goes only to a server that was named by a flag.
  const token =
    flags.token ?? (server === flags.server ? process.env.ROLLBOOK_TOKEN || undefined : undefined);
  const io = new Prompter();
  let gameServer: GameServer | undefined;
  try {
    gameServer = server === undefined ? await embeddedServer(flags.data) : remoteServer(server);
    const player = await io.unlessInterrupted(recognise(io, gameServer, token));
    const menu = new Menu(io, gameServer);
    if (id === null) io.show(welcome(player?.name));
    else await menu.enter(id);
    await menu.run();
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
    io.say('Goodbye.');
  } finally {
    io.close();
    await gameServer?.close();
    // A request to a server that does not answer would hold the process until it timed out.
    process.stdout.write('', () => setTimeout(() => process.exit(), LINGER_MS).unref());
  }
}
