import { Module } from '@nestjs/common';
import type { EventStore } from '@rollbook/event-store';
import { EVENT_STORE, Randomness, SETTINGS, type Settings } from '../platform/index.js';
import { PlayersModule } from '../players/index.js';
import { Attendance } from './dice/attendance.js';
import { CommitChainHandler, FinishThrowHandler, RevealLinkHandler } from './dice/dice.handlers.js';
import { DiceResolver } from './dice/dice.resolver.js';
import { Throws } from './dice/throws.js';
import { CallOffHandler, EndByOperatorHandler } from './end-game.js';
import { FindGameHandler } from './find-game.js';
import { Games } from './games.js';
import { GamesResolver } from './games.resolver.js';
import { Hosts } from './hosts.js';
import { IsSeatedHandler } from './is-seated.js';
import { Keyring, openKeyring } from './keyring.js';
import { ArrangeGameHandler } from './lobby/arrange-game.js';
import { ChangeLobbyHandler, RemovePlayerHandler } from './lobby/change-lobby.js';
import { CreateGameHandler } from './lobby/create-game.js';
import { LobbyResolver } from './lobby/lobby.resolver.js';
import { OpenGames } from './lobby/open-games.js';
import { FindRematchHandler, Rematches, RematchHandler } from './lobby/rematch.js';
import { Setups } from './lobby/setups.js';
import { MissingSecrets } from './missing-secrets.js';
import { MakeMoveHandler } from './play/make-move.js';
import { PlayResolver } from './play/play.resolver.js';
import { PlayFromHandler } from './practice/play-from.js';
import { PracticeResolver } from './practice/practice.resolver.js';
import { PresetsResolver } from './presets/presets.resolver.js';
import { CallTimeHandler, ReturnSeatHandler } from './steer-pairing.js';
import { AddSeatHandler } from './table/add-seat.js';
import { AmendGameHandler } from './table/amend-game.js';
import { GiveNamesToClubHandler } from './table/club-names.js';
import { CopyToReopenHandler, FindReopeningHandler, ReopenGameHandler } from './table/reopen-game.js';
import { SeatPeople } from './table/seat-people.js';
import { StatedGames } from './table/state-game.js';
import { TableResolver } from './table/table.resolver.js';
import { UnfinishedGames } from './unfinished-games.js';
import { Views } from './views.js';
import { WithdrawHandler } from './withdraw.js';

export { CallOff, EndByOperator } from './end-game.js';
export { FinishThrow } from './dice/finish-throw.js';
export { LINK_WAIT_MS } from './dice/throws.js';
export { FindRematch } from './lobby/rematch.js';
export { FindGame } from './find-game.js';
export { Organises, ScoresFor } from './hosts.js';
export { checkLink, checkRules } from './inputs.js';
export { ArrangeGame, type Arrangement } from './lobby/arrange-game.js';
export { checkGameChoices, checkMoveSeconds } from './lobby/game-choices.js';
export * from './offline.js';
export { MakeMove } from './play/make-move.js';
export { WITHIN_A_TURN } from './seal.js';
export { CallTime, HasWithdrawn, ReturnSeat, SeatWithoutGone } from './steer-pairing.js';
export { GiveNamesToClub } from './table/club-names.js';
export {
  CopyToReopen,
  FindReopening,
  idOfReopening,
  MayReopenPairing,
  ReopenPairing,
} from './table/reopen-game.js';
export { GetMembersToSeat, type ClubMember } from './table/seat-people.js';
export * from './views.js';
export { Withdraw } from './withdraw.js';
export type { Statement } from './table/state-game.js';
export { Attendance, SeatPeople, StatedGames, UnfinishedGames, Games };

@Module({
  imports: [PlayersModule],
  providers: [
    {
      provide: Keyring,
      inject: [SETTINGS, EVENT_STORE, Randomness],
      // A new secret over an old store would fail the audit of every game in it.
      useFactory: async (settings: Settings, store: EventStore, randomness: Randomness) =>
        openKeyring(settings, { create: (await store.endOfLog()) === null, randomness }),
    },
    ...[PresetsResolver, Games, Hosts, Views, GamesResolver, FindGameHandler, MissingSecrets],
    ...[UnfinishedGames, IsSeatedHandler],
    ...[LobbyResolver, CreateGameHandler, ChangeLobbyHandler, RemovePlayerHandler, OpenGames, Setups],
    ...[Rematches, RematchHandler, FindRematchHandler, ArrangeGameHandler, PracticeResolver, PlayFromHandler],
    ...[DiceResolver, Attendance, Throws, CommitChainHandler, RevealLinkHandler, FinishThrowHandler],
    ...[PlayResolver, MakeMoveHandler, EndByOperatorHandler, CallOffHandler, WithdrawHandler],
    ...[CallTimeHandler, ReturnSeatHandler],
    ...[
      TableResolver,
      SeatPeople,
      StatedGames,
      AddSeatHandler,
      AmendGameHandler,
      GiveNamesToClubHandler,
      ReopenGameHandler,
      CopyToReopenHandler,
      FindReopeningHandler,
    ],
  ],
  exports: [Attendance, SeatPeople, StatedGames, Games, UnfinishedGames, Views, Keyring],
})
export class GamesModule {}
