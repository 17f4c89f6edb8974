import {
  fetchRecord,
  GameMemory,
  isLoopback,
  openRemoteSession,
  rematch,
  sameAgain,
  sharedAddress,
  takesPart,
  wantsRematch,
  type NewGame,
  type Snapshot,
} from '@rollbook/client';
import { openSeats, seatsToTake } from '@rollbook/game';
import { english } from '@rollbook/messages';
import { audit } from '@rollbook/record';
import { SHIPPED_STRATEGIES } from '@rollbook/tables';
import { printable } from '../terminal/printable.js';
import type { Prompter } from '../terminal/prompter.js';
import { qrLines } from '../terminal/qr-code.js';
import { choose, confirm } from '../terminal/questions.js';
import { paragraph } from '../terminal/text.js';
import { findingLines, showVerdict, uncheckedRemark } from '../terminal/verdicts.js';
import { recognise, signUp } from './identity.js';
import { GameLoop } from './game-loop.js';
import type { GameServer } from './game-server.js';
import { ownCommand } from './own-command.js';

export class NoSuchGame extends Error {}

/** Never wrapped, so that it can be pasted. */
const command = (text: string): string => printable(`  ${text}`);

async function offerSeat(io: Prompter, { game, mySeats, playerId }: Snapshot): Promise<boolean> {
  if (game.phase !== 'WAITING' || mySeats.length > 0 || seatsToTake(game, playerId).length === 0)
    return false;
  const options = [
    { label: 'Join', value: true },
    { label: 'Watch', value: false },
  ];
  return choose(io, 'This game has a free seat. Join or watch?', options);
}

async function greet(
  io: Prompter,
  { url, embedded, client }: GameServer,
  id: string,
  now: Snapshot,
): Promise<void> {
  const { game } = now;
  if (game.phase === 'FINISHED') return;
  io.show(['']);
  if (!takesPart(now)) return io.say('You are watching. Type menu to leave.', 'dim');
  io.say('Enter takes what is in [brackets]. Type help at any time.', 'dim');
  if (game.phase !== 'WAITING' || openSeats(game).length === 0) return;
  if (seatsToTake(game, null).length === 0) return io.say('Waiting for those whose seats are kept.');
  io.say('Waiting for players. Send them this link, for a browser or for rollbook play:');
  const address = embedded
    ? 'SERVER'
    : await io.unlessInterrupted(sharedAddress(client, url).catch(() => url));
  const link = `${address}/games/${id}`;
  io.show([command(link), ...(embedded || isLoopback(link) ? [] : qrLines(link))]);
  if (embedded) io.say('SERVER is the address of rollbook serve, which must run on this data folder.');
}

async function signOff(
  io: Prompter,
  { client, storage, flag }: GameServer,
  id: string,
  now: Snapshot,
): Promise<void> {
  const { hash } = now.frames.at(-1)!.event;
  io.show([
    '',
    `Last hash: ${printable(hash)}`,
    'To replay this game, and to verify it:',
    command(`${ownCommand()} replay ${id} ${flag}`),
    command(`${ownCommand()} export ${id} ${flag} | ${ownCommand()} verify - --head ${hash}`),
  ]);
  const record = await fetchRecord(client, id);
  if (!record) return io.say('Warning: the server no longer has this game.', ['bold', 'red']);
  const { seen } = new GameMemory(storage, id).read();
  const result = audit(record, { seen, finished: true }, SHIPPED_STRATEGIES);
  const against = seen ? ', against the hashes kept here during play' : '';
  io.show([
    `Audit${against}: ${showVerdict(result.verdict)}${uncheckedRemark(result)}`,
    ...result.findings.flatMap(findingLines),
    '',
  ]);
}

/** Plays, joins or watches one game. Resolves to the next game, if the player wants another like it. */
export async function visit(
  io: Prompter,
  gameServer: GameServer,
  id: string,
  fresh: boolean,
): Promise<NewGame | string | null> {
  const session = await io.unlessInterrupted(openRemoteSession(gameServer.client, gameServer.storage, id));
  if (!session)
    throw new NoSuchGame(
      `There is no game ${id} ${gameServer.embedded ? 'in this data folder' : `at ${gameServer.url}`}.`,
    );
  try {
    if (await offerSeat(io, session.snapshot())) {
      if (!(await recognise(io, gameServer))) await signUp(io, gameServer);
      const failure = await io.unlessInterrupted(session.join());
      if (failure) io.say(english(failure.message), 'yellow');
    }
    await greet(io, gameServer, id, session.snapshot());
    await new GameLoop(io, gameServer, session, fresh).run();
  } finally {
    session.close();
    const { game, mySeats } = session.snapshot();
    if (game.phase !== 'FINISHED' && mySeats.length > 0)
      io.show([
        '',
        ...paragraph('The game is kept. Resume it from Start Game, or with:'),
        command(`${ownCommand()} play ${id} ${gameServer.flag}`),
      ]);
  }
  const now = session.snapshot();
  if (now.game.phase !== 'FINISHED' || now.game.starter === null) return null;
  await io.unlessInterrupted(signOff(io, gameServer, id, now));
  if (now.mySeats.length === 0 || !(await confirm(io, 'Play again?', true))) return null;
  return wantsRematch(now)
    ? io.unlessInterrupted(rematch(gameServer.client, gameServer.storage, id))
    : sameAgain(now);
}
