import { text } from '@rollbook/messages';

/** Keeps, banks, and what each game pays. */
export const SCORING_RULES = {
  'keep.empty': [text('Keep something'), text('A keep holds at least one die.')],
  'keep.not-in-throw': [
    text('Keep from this throw'),
    text('A keep names dice of the latest throw, each once. Dice from different throws never combine.'),
  ],
  'keep.not-scoring': [text('Keep only what scores'), text('Every die in a keep must score.')],
  'keep.below-opening': [
    text('Enter in one throw'),
    text(
      "Where the opening must be made in one throw, a seat enters with a keep of at least that much from its turn's first throw, or busts.",
    ),
  ],
  'keep.past-target': [
    text('Exact target'),
    text(
      'Where the target is exact, no keep may take the total and the turn past it. A throw with no other keep is a bust.',
    ),
  ],
  'bank.points': [
    text('Banking'),
    text('A bank adds the points of the turn to your total and ends the turn.'),
  ],
  'bank.entering': [
    text('Entering'),
    text(
      'A seat enters with its first bank, or its keep where the opening is made in one throw, and stays entered for the rest of the game.',
    ),
  ],
  'bank.below-opening': [
    text('Opening score'),
    text('Your first bank needs at least the opening score, made within one turn.'),
  ],
  'bank.below-minimum': [text('Smallest bank'), text('Every bank needs at least the minimum.')],
  'bank.hot-dice': [
    text('Must roll hot dice'),
    text('Where the rules in force say so, a keep that brings every die back must be followed by a roll.'),
  ],
  'bank.bump': [
    text('Bump'),
    text(
      "Where the rules in force say so, a bank that lands on another seat's total sends that seat to the banker's old total.",
    ),
  ],
  'farkle.single': [text('1s and 5s'), text('A 1 scores 100 and a 5 scores 50.')],
  'farkle.three-alike': [
    text('Three alike'),
    text('Three alike score 100 times their face. Three 1s have a price of their own.'),
  ],
  'farkle.many-alike': [
    text('Four, five or six alike'),
    text('More than three alike score more, where the rules in force price them.'),
  ],
  'farkle.straight': [
    text('Straight'),
    text('A run of faces scores together, where the rules in force price it.'),
  ],
  'farkle.three-pairs': [
    text('Three pairs'),
    text(
      'Three pairs score together, where the rules in force price them. Unless pairs may match, their faces must differ.',
    ),
  ],
  'farkle.four-and-pair': [
    text('Four and a pair'),
    text('Four alike and a pair score together, where the rules in force price them.'),
  ],
  'farkle.two-triplets': [
    text('Two triplets'),
    text('Two sets of three alike score together, where the rules in force price them.'),
  ],
  'farkle.full-house': [
    text('Full house'),
    text('Three alike and a pair of another face score together, where the rules in force price them.'),
  ],
  'farkle.toxic-twos': [
    text('Toxic twos'),
    text('Where the rules in force say so, a throw with four or more 2s is a bust.'),
  ],
  'farkle.six-alike-wins': [
    text('Six alike wins'),
    text('Where the rules in force say so, a throw of six alike wins the game at once.'),
  ],
  'farkle.nothing': [
    text('Nothing'),
    text('Six dice with no other keep score together, where the rules in force price them.'),
  ],
  'farkle.strike': [text('Strike'), text('Where there is a penalty, each farkle is a strike.')],
  'farkle.penalty': [
    text('Penalty'),
    text('The last strike allowed costs points, even below zero, and the count starts again.'),
  ],
  'wimpout.single': [text('5s and 10s'), text('Each 5 or 10 outside a flash scores its face.')],
  'wimpout.flash': [
    text('Flash'),
    text('Three alike score 10 times their face, and must be cleared by scoring again before you bank.'),
  ],
  'wimpout.sun': [
    text('The Flaming Sun'),
    text(
      'With a pair and no three alike, the Sun must make a flash. Otherwise keep it as 5 or 10, or leave it if something else scores.',
    ),
  ],
  'wimpout.keep-all-scoring': [
    text('Keep all that scores'),
    text('Everything that scores must be set aside. Only a free Sun may stay in hand.'),
  ],
  'wimpout.futtless': [
    text('The Futtless Rule'),
    text(
      'A flash must be cleared before you bank. While it waits, a throw that shows its face is void and is rolled again.',
    ),
  ],
  'wimpout.every-die': [
    text('Strict clearing'),
    text('Under strict clearing, every die thrown while a flash waits must score.'),
  ],
  'wimpout.must-roll-on': [
    text('You May Not Want To But You Must'),
    text('After scoring with all five dice you must roll them again.'),
  ],
  'wimpout.freight-train': [
    text('Freight Train'),
    text('Five alike in one throw score 100 times their face. The Sun never helps.'),
  ],
  'wimpout.instant-win': [text('Instant win'), text('Five 6s in one throw win the game at once.')],
  'wimpout.supernova': [
    text('Supernova'),
    text('Five 10s in one throw are too many points: the seat is out of the game.'),
  ],
} as const;
