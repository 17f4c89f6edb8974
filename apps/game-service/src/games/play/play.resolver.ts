import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Resolver } from '@nestjs/graphql';
import type { Move } from '@rollbook/game';
import { badInput, Caller, checkCommandId, checkText, TypeDefs, type Maybe } from '../../platform/index.js';
import { checkEntropy } from '../inputs.js';
import { Views, type GameView } from '../views.js';
import { MakeMove, type MoveOutcome } from './make-move.js';
import { PLAY_SCHEMA } from './play.schema.js';

interface MoveInput {
  readonly gameId: string;
  readonly seat?: Maybe<number>;
  readonly expectedVersion?: Maybe<number>;
  readonly commandId?: Maybe<string>;
}

interface RollInput extends MoveInput {
  readonly entropy?: Maybe<string>;
  readonly faces?: Maybe<string[]>;
  readonly piggyback?: Maybe<boolean>;
}

interface SetAsideInput extends MoveInput {
  readonly dice: number[];
  readonly sunAs?: Maybe<number>;
  readonly flash?: Maybe<string>;
}

type MoveResult = Omit<MoveOutcome, 'stored'> & { readonly game: GameView };

// A wrong count or face is for the rules to refuse. These only bound what a refusal may store.
const MAX_DICE = 16;
const MAX_FACE = 16;

function checkCount<T>(field: string, dice: T[]): T[] {
  if (dice.length > MAX_DICE) throw badInput(field, `must hold at most ${MAX_DICE} entries`);
  return dice;
}

/** " sun" is SUN. */
const checkFace = (field: string, face: string): string =>
  checkText(field, face.trim(), MAX_FACE).toUpperCase();

@Resolver()
@TypeDefs(PLAY_SCHEMA)
export class PlayResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly views: Views,
  ) {}

  @Mutation()
  roll(@Context('caller') caller: Caller, @Args('input') input: RollInput): Promise<MoveResult> {
    const faces = input.faces && checkCount('faces', input.faces).map((face) => checkFace('faces', face));
    return this.move(caller, input, {
      type: 'roll',
      ...checkEntropy(input.entropy),
      ...(faces && { faces }),
      ...(input.piggyback && { piggyback: true }),
    });
  }

  @Mutation()
  setAside(@Context('caller') caller: Caller, @Args('input') input: SetAsideInput): Promise<MoveResult> {
    const { dice, sunAs, flash } = input;
    return this.move(caller, input, {
      type: 'setAside',
      dice: checkCount('dice', dice),
      ...(sunAs != null && { sunAs }),
      ...(flash != null && { flash: checkFace('flash', flash) }),
    });
  }

  @Mutation()
  bank(@Context('caller') caller: Caller, @Args('input') input: MoveInput): Promise<MoveResult> {
    return this.move(caller, input, { type: 'bank' });
  }

  @Mutation()
  undo(@Context('caller') caller: Caller, @Args('input') input: MoveInput): Promise<MoveResult> {
    return this.move(caller, input, { type: 'undo' });
  }

  @Mutation()
  resign(@Context('caller') caller: Caller, @Args('input') input: MoveInput): Promise<MoveResult> {
    return this.move(caller, input, { type: 'resign' });
  }

  @Mutation()
  scoreTurn(
    @Context('caller') caller: Caller,
    @Args('input') input: MoveInput & { points: number },
  ): Promise<MoveResult> {
    return this.move(caller, input, { type: 'scoreTurn', points: input.points });
  }

  @Mutation()
  correctTurn(
    @Context('caller') caller: Caller,
    @Args('input') input: MoveInput & { turn: number; points: number },
  ): Promise<MoveResult> {
    return this.move(caller, input, { type: 'correctTurn', turn: input.turn, points: input.points });
  }

  @Mutation()
  returnSeat(@Context('caller') caller: Caller, @Args('input') input: MoveInput): Promise<MoveResult> {
    return this.move(caller, input, { type: 'returnSeat' });
  }

  @Mutation()
  endGame(@Context('caller') caller: Caller, @Args('input') input: MoveInput): Promise<MoveResult> {
    return this.move(caller, input, { type: 'endGame' });
  }

  private async move(caller: Caller, input: MoveInput, move: Move): Promise<MoveResult> {
    caller.about(input.gameId);
    const { id: playerId } = await caller.required();
    const guards = {
      expectedVersion: input.expectedVersion ?? undefined,
      commandId: checkCommandId(input.commandId),
    };
    const { stored, events, refusal } = await this.commands.execute(
      new MakeMove(input.gameId, { playerId, seat: input.seat ?? undefined }, move, guards),
    );
    return { game: this.views.game(stored), events, refusal };
  }
}
