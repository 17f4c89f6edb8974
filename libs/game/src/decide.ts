import { decideOnChains } from './chains/decide.js';
import type { Circumstances, Command, Decision } from './commands.js';
import { Draft } from './draft.js';
import { decideInLobby } from './lobby.js';
import { objectTo, THROW_PENDING } from './objections.js';
import { callTime, decideForServer } from './server-commands.js';
import type { Game } from './state.js';
import { decideStated } from './stated.js';
import { decideAtTable } from './table.js';
import { decideByClock } from './time-out.js';
import { play } from './turn.js';

/** The events that a command leads to, or why it leads to none. */
export function decide(game: Game, command: Command, circumstances: Circumstances): Decision {
  const draft = new Draft(game, circumstances);
  if (game.terms.stated || command.type === 'stateResult') return decideStated(draft, command);
  if (command.type === 'endByOperator' || command.type === 'replaceSeed')
    return decideForServer(draft, command, circumstances.cup);
  if (game.chains.request && command.type !== 'throw')
    return { kind: 'refused', objections: [THROW_PENDING] };
  if (command.type === 'callTime') return callTime(draft, command.called);
  if (command.type === 'commitChain' || command.type === 'throw') return decideOnChains(draft, command);
  if (
    command.type === 'join' ||
    command.type === 'leave' ||
    command.type === 'decline' ||
    command.type === 'start'
  )
    return decideInLobby(draft, command);
  if (command.type === 'timeOut' || command.type === 'extendClock' || command.type === 'abandon')
    return decideByClock(draft, command, circumstances.at);
  if (command.type === 'addSeat' || command.type === 'reopen') return decideAtTable(draft, command);
  const objections = objectTo(game, command);
  if (objections.length > 0 || game.phase !== 'PLAYING') return { kind: 'refused', objections };
  play(draft, game, command);
  return draft.accepted();
}
