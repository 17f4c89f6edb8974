import {
  Client,
  graphql,
  playerMessage,
  SIGN_UP,
  type TadaDocumentNode,
  type WithEvents,
} from '@rollbook/client';
import { isUnknownToken, keepToken, playerIdIn, readToken, recall, recoverFrom } from './token.js';
import { t } from './words.js';

const PLAYER_EXISTS = graphql(`
  query PlayerExists($id: ID!) {
    player(id: $id) {
      id
    }
  }
`);

/** Follows a replacement of the token that another tab made, or whose answer was lost. */
class BrowserClient extends Client {
  override async request<Result, Variables>(
    document: TadaDocumentNode<Result, Variables>,
    variables: NoInfer<Variables>,
    timeoutMs?: number,
  ): Promise<WithEvents<Result>> {
    const token = readToken();
    try {
      return await super.request(document, variables, timeoutMs);
    } catch (error) {
      if (token === null || !isUnknownToken(error) || !(await recoverFrom(token))) throw error;
      return super.request(document, variables, timeoutMs);
    }
  }
}

export const client = new BrowserClient({ server: location.origin, token: readToken });

/** Sends no token, so public reads work even if the stored token is invalid. */
export const { spectator } = client;

/** Whether a token's player is still here, even if the token does not work. */
export async function playerExists(token: string): Promise<boolean> {
  return (await spectator.request(PLAYER_EXISTS, { id: playerIdIn(token) })).player !== null;
}

/** Does something that needs a player. It signs up a guest only if this browser has no existing player. */
export async function asPlayer<Result>(act: () => Promise<Result>): Promise<Result> {
  await recall();
  const token = readToken();
  if (token !== null) {
    try {
      return await act();
    } catch (error) {
      if (!isUnknownToken(error)) throw error;
      if (await playerExists(token))
        throw new Error(t('Your token has been replaced. See the notice at the top of the page.'), {
          cause: error,
        });
    }
  }
  const { signUp } = await spectator.request(SIGN_UP, { name: 'Guest' });
  keepToken(signUp.token);
  return act();
}

/** An error in the reader's language. */
export const messageOf = (error: unknown): string => t(playerMessage(error));
