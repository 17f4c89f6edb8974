import { msg } from '@rollbook/messages';
import type { ChainCommand, Decision } from '../commands.js';
import type { Draft } from '../draft.js';
import { beginPlay } from '../lobby.js';
import { throwHand } from '../turn.js';
import { chainOfPlayer, peopleIn } from './chains.js';
import { isNextLink, mixFor } from './shares.js';

/** For one player, so that nobody can run a game to its limit of events. */
const MAX_COMMITMENTS = 200;

const conflict = (message: string): Decision => ({ kind: 'conflict', message: msg(message) });

function commit(draft: Draft, playerId: string, anchor: string): Decision {
  const { game } = draft;
  const seat = peopleIn(game).get(playerId);
  if (game.phase === 'FINISHED') return conflict('This game is over.');
  if (!game.terms.sharedDice) return conflict('Only a game between people with server dice takes a chain.');
  if (seat === undefined) return conflict('You have no seat that is still in this game.');
  if (chainOfPlayer(game, playerId)?.anchor === anchor) return draft.accepted();
  if (game.chains.commitments.filter((id) => id === playerId).length >= MAX_COMMITMENTS)
    return conflict(`A player can commit to at most ${MAX_COMMITMENTS} chains in one game.`);
  draft.add('ChainCommitted', { seat, anchor });
  return draft.accepted();
}

export function decideOnChains(draft: Draft, command: ChainCommand): Decision {
  if (command.type === 'commitChain') return commit(draft, command.playerId, command.anchor);
  const { game } = draft;
  const { request } = game.chains;
  if (!request) return conflict('No throw has been requested.');
  if (!command.links.every((link) => request.asked.includes(link.seat) && isNextLink(game, link)))
    return {
      kind: 'refused',
      objections: [
        { rule: 'dice.shares', message: { id: "A link was not asked for, or is not its chain's next." } },
      ],
    };
  const mixed = mixFor(game, request, command.links);
  if (game.phase === 'PLAYING') throwHand(draft, game, request, mixed);
  else beginPlay(draft, request.entropy ?? '', mixed);
  return draft.accepted();
}
