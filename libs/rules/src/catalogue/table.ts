import { text } from '@rollbook/messages';

/** Real dice and the score sheet. */
export const TABLE_RULES = {
  'dice.impossible-throw': [
    text('Impossible throw'),
    text('Table dice need one real face for each die in hand. Server dice are rolled by the server alone.'),
  ],
  'undo.table-only': [
    text('No undo with server dice'),
    text('A move can be undone only in a game with table dice.'),
  ],
  'undo.latest-move': [
    text('Undo'),
    text(
      'The seat that made the latest roll, keep or bank may take it back, with all that followed from it. So may a stated turn or a correction be. Nothing is undone for a seat that has resigned, past a time-out, or once the game is over.',
    ),
  ],
  'table.real-dice-only': [
    text('Real dice only'),
    text('Scores and seats can be set by hand only in a game with table dice.'),
  ],
  'table.stated': [
    text('Stated turn'),
    text(
      'With table dice a turn may be given as one number. Its throws are not recorded, so nothing checks it.',
    ),
  ],
  'table.stated-result': [
    text('Stated result'),
    text(
      'A game that was played elsewhere may be given as its final totals and its winner. It has no turns, so nothing checks it.',
    ),
  ],
  'table.impossible-total': [
    text('Impossible total'),
    text('A stated or corrected turn must be a total that the game can produce.'),
  ],
  'table.turn-begun': [
    text('Turn under way'),
    text('No turn is stated or corrected while one is being entered throw by throw.'),
  ],
  'table.correction': [
    text('Correction'),
    text(
      "An earlier turn may be changed, from now on. That seat's total, strikes and penalties are worked out again, and bumps stand. Its first bank must still reach the opening, and the last turns count from whoever is then first at the target.",
    ),
  ],
  'table.latecomer': [
    text('Latecomer'),
    text('A latecomer takes the last seat, of at most 16, and starts from 0. A pairing takes none.'),
  ],
  'table.abandoned': [
    text('Left unfinished'),
    text(
      "A score sheet that waits past the server's idle limit has no result, nor has a sheet or a pairing that is called off before it begins.",
    ),
  ],
  'game.time-called': [
    text('Time is called'),
    text(
      "Once a tournament's organiser has called time, a game ends at the latest when play comes round to the seat that started. The highest total wins.",
    ),
  ],
  'table.return': [
    text('Returning'),
    text('A seat that resigned may return with its total, until the last turns begin.'),
  ],
  'table.reopen': [
    text('Reopening'),
    text(
      'An ended game goes on as a new one, from before the move that ended it. The old result no longer counts, and the new one keeps its date.',
    ),
  ],
} as const;
