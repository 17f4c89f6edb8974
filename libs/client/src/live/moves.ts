import type { Move } from '@rollbook/game';
import type { RecordedEvent } from '@rollbook/record';
import { ApiError } from '../api-error.js';
import type { Client } from '../client.js';
import { graphql } from '../graphql.js';

const RESULT = graphql(`
  fragment Result on MoveResult {
    events {
      version
      type
      at
      data
      hash
    }
    refusal {
      rule
      message
    }
  }
`);

const ROLL = graphql(
  `
    mutation Roll($input: RollInput!) {
      result: roll(input: $input) {
        ...Result
      }
    }
  `,
  [RESULT],
);
const SET_ASIDE = graphql(
  `
    mutation SetAside($input: SetAsideInput!) {
      result: setAside(input: $input) {
        ...Result
      }
    }
  `,
  [RESULT],
);
const PLAIN = {
  bank: graphql(
    `
      mutation Bank($input: MoveInput!) {
        result: bank(input: $input) {
          ...Result
        }
      }
    `,
    [RESULT],
  ),
  undo: graphql(
    `
      mutation Undo($input: MoveInput!) {
        result: undo(input: $input) {
          ...Result
        }
      }
    `,
    [RESULT],
  ),
  resign: graphql(
    `
      mutation Resign($input: MoveInput!) {
        result: resign(input: $input) {
          ...Result
        }
      }
    `,
    [RESULT],
  ),
};

const UNANSWERED_RESIGNATION =
  'The server did not answer, so you may still be in the game. The resignation will not be sent again.';

/** Why a move was not made. `rule` is null where no rule of the game is the cause. */
export interface MoveFailure {
  readonly rule: string | null;
  readonly message: string;
}

export interface MoveAnswer {
  readonly events: readonly RecordedEvent[];
  readonly refusal: MoveFailure | null;
}

/** Makes a move at `version`. Sending it again changes nothing and gives the same events. */
export async function sendMove(
  client: Client,
  gameId: string,
  version: number,
  move: Move,
  timeoutMs?: number,
): Promise<MoveAnswer> {
  // One move fits each version, so the version makes a command id that every tab and every retry agrees on.
  const input = { gameId, expectedVersion: version, commandId: `v${version}` };
  function request(): Promise<{ result: unknown }> {
    if (move.type === 'roll') {
      const roll = { ...input, entropy: move.entropy, faces: move.faces?.slice(), piggyback: move.piggyback };
      return client.request(ROLL, { input: roll }, timeoutMs);
    }
    if (move.type !== 'setAside') return client.request(PLAIN[move.type], { input }, timeoutMs);
    const { dice, sunAs, flash } = move;
    return client.request(SET_ASIDE, { input: { ...input, dice: [...dice], sunAs, flash } }, timeoutMs);
  }
  try {
    return (await request()).result as MoveAnswer;
  } catch (error) {
    if (move.type !== 'resign' || !(error instanceof ApiError) || error.code !== 'UNREACHABLE') throw error;
    throw new ApiError(error.code, UNANSWERED_RESIGNATION, { cause: error });
  }
}
