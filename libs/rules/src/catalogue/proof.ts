import { text } from '@rollbook/messages';

/** What an audit checks besides the moves. */
export const PROOF_RULES = {
  'dice.device': [
    text("A device's dice"),
    text(
      'In a game that was played with no server, the device chose the seed. Such a game is never rated or ranked.',
    ),
  ],
  'dice.commitment': [
    text('Commitment'),
    text('A seed that is revealed must be the one whose hash was published before its throws.'),
  ],
  'dice.numbering': [
    text('Numbered throws'),
    text('Throws are numbered from 1 with no gap, so none can be thrown away or tried again.'),
  ],
  'dice.entropy': [
    text('Entropy'),
    text('Only a person may change the entropy that goes into a throw. A bot never does.'),
  ],
  'dice.shares': [
    text("Everyone's dice"),
    text(
      "Between people, each player's device commits to a hash chain, and its next link goes into each throw. A chain counts once every other player has added something after it.",
    ),
  ],
  'dice.request': [
    text('Shake, then throw'),
    text(
      'A roll is recorded before the others give their links, and nothing else happens until it is thrown.',
    ),
  ],
  'dice.faces': [
    text('Fair faces'),
    text("Every face follows from the seed, the game, the throw's number and the players' randomness."),
  ],
  'bot.strategy': [
    text('No peeking'),
    text("A bot makes the move that its level's strategy gives for the position, and for nothing else."),
  ],
  'record.shape': [
    text('Well-formed record'),
    text('Every event and refusal has a known type and the fields of that type.'),
  ],
  'record.chain': [
    text('Hash chain'),
    text('Events are numbered from 1, and each hash covers its event and the hash before it.'),
  ],
  'record.kept-hash': [
    text('Kept hash'),
    text('A hash that was seen during play must still be in the record.'),
  ],
  'record.signature': [
    text('Signature'),
    text("A finished game's last hash is signed, once, by the server's key."),
  ],
  'record.consequence': [
    text('Consequences'),
    text('Each move is followed by exactly the events that the rules require.'),
  ],
  'record.refusal': [text('Just refusals'), text('A refused move must really have broken the rule cited.')],
} as const;
