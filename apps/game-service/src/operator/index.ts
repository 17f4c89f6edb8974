import 'reflect-metadata';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CommandBus, type Command } from '@nestjs/cqrs';
import { ClubsModule, ModerateClub } from '../clubs/index.js';
import { Erase, EraseHandler, LeaveGames, LeaveGamesHandler } from '../erasure/index.js';
import { EndByOperator, GamesModule } from '../games/index.js';
import {
  badInput,
  checkText,
  openLogger,
  requireFittingReadModels,
  StoreModule,
  type Clock,
  type Settings,
  type Storage,
} from '../platform/index.js';
import { checkName, MakeCode, Moderate, PlayersModule } from '../players/index.js';
import { SeatingModule } from '../tournaments/index.js';
import { catchUp } from './listings.js';

export type Action =
  | { readonly type: 'end' | 'ban' | 'unban' | 'erase' | 'eraseClub' | 'recover'; readonly id: string }
  | { readonly type: 'appoint' | 'dismiss'; readonly id: string; readonly playerId: string }
  | { readonly type: 'rename'; readonly id: string; readonly name: string };

const MAX_REASON = 500;

@Module({
  imports: [PlayersModule, GamesModule, ClubsModule, SeatingModule],
  providers: [EraseHandler, LeaveGamesHandler],
})
class OperatorModule {}

function commandOf(action: Action, reason: string): Command<string | boolean | void> {
  const { id } = action;
  switch (action.type) {
    case 'end':
      return new EndByOperator(id, reason);
    case 'erase':
      return new Erase(id, reason);
    case 'appoint':
    case 'dismiss':
      return new ModerateClub(id, action, reason);
    case 'eraseClub':
      return new ModerateClub(id, { type: 'erase' }, reason);
    case 'recover':
      return new MakeCode({ id }, 'recovery', { reason });
    case 'rename':
      return new Moderate(id, { type: 'rename', name: checkName('The name', action.name) }, reason);
    default:
      return new Moderate(id, { type: action.type }, reason);
  }
}

/** Sends one command through the service's own handlers. Running nodes learn of it from the log, as from each other. */
export async function act(
  settings: Settings,
  storage: Storage,
  action: Action,
  given: string,
  clock?: Clock,
): Promise<string | boolean | void> {
  const reason = checkText('--reason', given.replace(/\s+/g, ' ').trim(), MAX_REASON);
  if (reason === '') throw badInput('--reason', 'must say why');
  const command = commandOf(action, reason);
  await requireFittingReadModels(storage);
  await catchUp(storage);
  // It has work to do only if no server of this release has done it.
  if (action.type === 'erase') await storage.database.files?.makeClean();
  const logger = await openLogger({
    ...settings,
    logLevel: settings.logLevel === 'silent' ? 'silent' : 'warn',
  });
  const root = { module: OperatorModule, imports: [StoreModule.forRoot(settings, storage, logger, clock)] };
  const app = await NestFactory.createApplicationContext(root, { logger: false, abortOnError: false });
  try {
    const commands = app.get(CommandBus);
    const result = await commands.execute(command);
    // A server would do it too, but none may be running.
    if (action.type === 'ban') await commands.execute(new LeaveGames(action.id));
    return result;
  } finally {
    await app.close();
  }
}
