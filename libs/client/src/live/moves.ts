import { parse } from '@0no-co/graphql.web';
import type { Move } from '@rollbook/game';
import { msg, WordedError, type Message } from '@rollbook/messages';
import type { RecordedEvent } from '@rollbook/record';
import { isRuleId, ruleOf } from '@rollbook/rules';
import type { TadaDocumentNode } from 'gql.tada';
import { ApiError } from '../api-error.js';
import type { Client } from '../client.js';

const RESULT = '{ events { version type at data hash } refusal { rule message } }'; // not shown

const INPUTS: Readonly<Record<Move['type'], string>> = {
  roll: 'RollInput',
  setAside: 'SetAsideInput',
  scoreTurn: 'ScoreTurnInput',
  correctTurn: 'CorrectTurnInput',
  bank: 'MoveInput',
  undo: 'MoveInput',
  resign: 'MoveInput',
  returnSeat: 'MoveInput',
  endGame: 'MoveInput',
};

/** A move's type is its mutation, and its other fields are those of the mutation's input. */
function mutationOf(type: Move['type']): TadaDocumentNode<{ result: SentAnswer }, { input: object }> {
  const name = type[0]!.toUpperCase() + type.slice(1);
  return parse(`mutation ${name}($input: ${INPUTS[type]}!) { result: ${type}(input: $input) ${RESULT} }`); // not shown
}

/** A move, for the seat named or else the player's own. */
export type SeatMove = Move & { readonly seat?: number };

const UNANSWERED_RESIGNATION = msg(
  'The server did not answer, so you may still be in the game. The resignation will not be sent again.',
);

/** Why a move was not made. `rule` is null where no rule of the game is the cause. */
export interface MoveFailure {
  readonly rule: string | null;
  readonly message: Message;
}

export const MOVED_ON: MoveFailure = {
  rule: null,
  message: msg('The game had moved on, so that move was not made.'),
};
export const BUSY: MoveFailure = { rule: null, message: msg('Your last move is still on its way.') };

export const isConflict = (error: unknown): boolean => error instanceof ApiError && error.code === 'CONFLICT';

/** A resignation is sent once. Kept for later, it could end a game that the player has since chosen to play on. */
export const isRepeatable = ({ type }: Move): boolean => type !== 'resign';

export interface MoveAnswer {
  readonly events: readonly RecordedEvent[];
  readonly refusal: MoveFailure | null;
}

interface SentAnswer extends Pick<MoveAnswer, 'events'> {
  readonly refusal: { readonly rule: string; readonly message: string } | null;
}

/** A refusal comes only in English, so its rule's text stands for it. A newer server may have rules that we lack. */
const failureOf = ({ rule, message }: NonNullable<SentAnswer['refusal']>): MoveFailure => ({
  rule,
  message: msg(isRuleId(rule) ? ruleOf(rule).text : message),
});

/** Makes a move at `version`. Sending it again changes nothing and gives the same events. */
export async function sendMove(
  client: Client,
  gameId: string,
  version: number,
  { type, ...details }: SeatMove,
  timeoutMs?: number,
): Promise<MoveAnswer> {
  // One move fits each version, so the version makes a command id that every tab and every retry agrees on.
  const input = { ...details, gameId, expectedVersion: version, commandId: `v${version}` };
  try {
    const { events, refusal } = (await client.request(mutationOf(type), { input }, timeoutMs)).result;
    return { events, refusal: refusal && failureOf(refusal) };
  } catch (error) {
    if (type !== 'resign' || !(error instanceof ApiError) || error.code !== 'UNREACHABLE') throw error;
    throw new WordedError(UNANSWERED_RESIGNATION, { cause: error });
  }
}
