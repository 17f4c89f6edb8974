/** Every rule that Rollbook applies or cites. Stored refusals cite these ids, so an id is never renamed or reused. */
const CATALOGUE = {
  'game.not-in-play': ['Game not in play', 'Moves can be made only after the start and before the end.'],
  'game.rules-in-force': [
    'Rules in force',
    "A game is played by its preset's rules, changed only by the house rules that it declares.",
  ],
  'game.seating': [
    'Seating',
    'Players take and leave open seats before the start, one seat each. A game starts once every seat is filled.',
  ],
  'game.roll-off': [
    'Roll-off',
    'Each seat rolls one die and the highest starts. Seats that tie for highest roll again. In a tournament the first seat starts.',
  ],
  'game.target': [
    'Target',
    'A bank that brings a seat to the target or beyond ends the game, or begins the last turns.',
  ],
  'game.last-turns': [
    'Last turns',
    'Once a seat reaches the target, each other seat has one last whole turn.',
  ],
  'game.until-unbeaten': [
    'Until unbeaten',
    'Once a seat reaches the target, each other seat in turn must end ahead of the leader, or it is out. A leader who is passed plays again.',
  ],
  'game.last-throw': [
    'Last throw',
    'Once a seat reaches the target, each other seat has one throw and one keep, which is banked by itself.',
  ],
  'game.highest-total': [
    'Highest total wins',
    'After the last turns the highest total wins. A tie goes to the seat that had that total first.',
  ],
  'game.resign': ['Resigning', 'A seat may resign at any point of play. It is then out and cannot win.'],
  'game.last-seat': [
    'Last seat standing',
    'When one seat of several is left, it wins: on a score sheet, only if its total is above those of the seats that left. A solo game whose seat is out has no winner.',
  ],
  'game.abandoned': [
    'Called off',
    "A game that has not started is called off if its creator leaves, or it waits past the server's idle limit. Nobody wins.",
  ],
  'game.clock': [
    'Out of time',
    "A person on turn who makes no move in the time allowed is out. With no clock and server dice, the server's idle limit is the time allowed.",
  ],
  'game.absent': [
    'A player who never came',
    'Someone who has not heard that a game began does not lose it on time. It is called off or, in a tournament, waits five minutes more.',
  ],
  'game.clock-extension': [
    'Time given back',
    'Time during which the service was down is added to the clock.',
  ],
  'game.event-limit': ['Too long', 'A game that reaches its limit of events ends there. Nobody wins.'],
  'game.stopped': [
    'Ended early',
    'Its host may end a game with table dice, or one that only bots are in. The highest total still in wins, if it has scored and is not solo.',
  ],
  'game.operator': ['Ended by the operator', "The server's operator may end any game. Nobody wins."],
  'turn.order': [
    'Turn order',
    'Play goes up the seat numbers and wraps round, passing over seats that are out.',
  ],
  'turn.roll': ['Rolling', 'A roll throws every die in hand, and the throw is judged on its own.'],
  'turn.not-yours': ['Not your turn', 'Only the seat whose turn it is may roll, set aside or bank.'],
  'turn.roll-first': ['Roll first', 'Dice are set aside from a fresh throw, and a bank follows a keep.'],
  'turn.set-aside-first': [
    'Set aside first',
    'After a throw, set aside something that scores before you roll again or bank.',
  ],
  'turn.bust': [
    'Bust',
    'A throw in which nothing can be kept (a farkle, a wimpout) ends the turn, and its points are lost.',
  ],
  'turn.hot-dice': ['Hot dice', 'When every die has been set aside, all of them come back to hand.'],
  'roll.piggyback': [
    'Piggyback',
    "Where the rules in force allow it, a seat may begin with the points and the dice that the last seat's bank left.",
  ],
  'roll.no-piggyback': [
    'No piggyback',
    "A piggyback is the first throw after another seat's bank, by a seat that needs no opening, where the rules in force allow it.",
  ],
  'dice.impossible-throw': [
    'Impossible throw',
    'Table dice need one real face for each die in hand. Server dice are rolled by the server alone.',
  ],
  'undo.table-only': ['No undo with server dice', 'A move can be undone only in a game with table dice.'],
  'undo.latest-move': [
    'Undo',
    'The seat that made the latest roll, keep or bank may take it back, with all that followed from it. So may a stated turn or a correction be. Nothing is undone for a seat that has resigned, past a time-out, or once the game is over.',
  ],
  'table.real-dice-only': [
    'Real dice only',
    'Scores and seats can be set by hand only in a game with table dice.',
  ],
  'table.stated': [
    'Stated turn',
    'With table dice a turn may be given as one number. Its throws are not recorded, so nothing checks it.',
  ],
  'table.stated-result': [
    'Stated result',
    'A game that was played elsewhere may be given as its final totals and its winner. It has no turns, so nothing checks it.',
  ],
  'table.impossible-total': [
    'Impossible total',
    'A stated or corrected turn must be a total that the game can produce.',
  ],
  'table.turn-begun': [
    'Turn under way',
    'No turn is stated or corrected while one is being entered throw by throw.',
  ],
  'table.correction': [
    'Correction',
    "An earlier turn may be changed, from now on. That seat's total, strikes and penalties are worked out again, and bumps stand. Its first bank must still reach the opening, and the last turns count from whoever is then first at the target.",
  ],
  'table.latecomer': [
    'Latecomer',
    'A latecomer takes the last seat, of at most 16, and starts from 0. A pairing takes none.',
  ],
  'table.abandoned': [
    'Left unfinished',
    "A score sheet that waits past the server's idle limit has no result, nor has a sheet or a pairing that is called off before it begins.",
  ],
  'game.time-called': [
    'Time is called',
    "Once a tournament's organiser has called time, a game ends at the latest when play comes round to the seat that started. The highest total wins.",
  ],
  'table.return': [
    'Returning',
    'A seat that resigned may return with its total, until the last turns begin.',
  ],
  'table.reopen': [
    'Reopening',
    'An ended game goes on as a new one, from before the move that ended it. The old result no longer counts, and the new one keeps its date.',
  ],
  'keep.empty': ['Keep something', 'A keep holds at least one die.'],
  'keep.not-in-throw': [
    'Keep from this throw',
    'A keep names dice of the latest throw, each once. Dice from different throws never combine.',
  ],
  'keep.not-scoring': ['Keep only what scores', 'Every die in a keep must score.'],
  'keep.below-opening': [
    'Enter in one throw',
    "Where the opening must be made in one throw, a seat enters with a keep of at least that much from its turn's first throw, or busts.",
  ],
  'keep.past-target': [
    'Exact target',
    'Where the target is exact, no keep may take the total and the turn past it. A throw with no other keep is a bust.',
  ],
  'bank.points': ['Banking', 'A bank adds the points of the turn to your total and ends the turn.'],
  'bank.entering': [
    'Entering',
    'A seat enters with its first bank, or its keep where the opening is made in one throw, and stays entered for the rest of the game.',
  ],
  'bank.below-opening': [
    'Opening score',
    'Your first bank needs at least the opening score, made within one turn.',
  ],
  'bank.below-minimum': ['Smallest bank', 'Every bank needs at least the minimum.'],
  'bank.hot-dice': [
    'Must roll hot dice',
    'Where the rules in force say so, a keep that brings all six dice back must be followed by a roll.',
  ],
  'bank.bump': [
    'Bump',
    "Where the rules in force say so, a bank that lands on another seat's total sends that seat to the banker's old total.",
  ],
  'farkle.single': ['1s and 5s', 'A 1 scores 100 and a 5 scores 50.'],
  'farkle.three-alike': [
    'Three alike',
    'Three alike score 100 times their face. Three 1s have a price of their own.',
  ],
  'farkle.many-alike': [
    'Four, five or six alike',
    'More than three alike score more, where the rules in force price them.',
  ],
  'farkle.straight': ['Straight', 'A run of faces scores together, where the rules in force price it.'],
  'farkle.three-pairs': [
    'Three pairs',
    'Three pairs score together, where the rules in force price them. Unless pairs may match, their faces must differ.',
  ],
  'farkle.four-and-pair': [
    'Four and a pair',
    'Four alike and a pair score together, where the rules in force price them.',
  ],
  'farkle.two-triplets': [
    'Two triplets',
    'Two sets of three alike score together, where the rules in force price them.',
  ],
  'farkle.full-house': [
    'Full house',
    'Three alike and a pair of another face score together, where the rules in force price them.',
  ],
  'farkle.toxic-twos': [
    'Toxic twos',
    'Where the rules in force say so, a throw with four or more 2s is a bust.',
  ],
  'farkle.nothing': [
    'Nothing',
    'Six dice with no other keep score together, where the rules in force price them.',
  ],
  'farkle.strike': ['Strike', 'Where there is a penalty, each farkle is a strike.'],
  'farkle.penalty': [
    'Penalty',
    'The last strike allowed costs points, even below zero, and the count starts again.',
  ],
  'wimpout.single': ['5s and 10s', 'Each 5 or 10 outside a flash scores its face.'],
  'wimpout.flash': [
    'Flash',
    'Three alike score 10 times their face, and must be cleared by scoring again before you bank.',
  ],
  'wimpout.sun': [
    'The Flaming Sun',
    'With a pair and no three alike, the Sun must make a flash. Otherwise keep it as 5 or 10, or leave it if something else scores.',
  ],
  'wimpout.keep-all-scoring': [
    'Keep all that scores',
    'Everything that scores must be set aside. Only a free Sun may stay in hand.',
  ],
  'wimpout.futtless': [
    'The Futtless Rule',
    'A flash must be cleared before you bank. While it waits, a throw that shows its face is void and is rolled again.',
  ],
  'wimpout.every-die': [
    'Strict clearing',
    'Under strict clearing, every die thrown while a flash waits must score.',
  ],
  'wimpout.must-roll-on': [
    'You May Not Want To But You Must',
    'After scoring with all five dice you must roll them again.',
  ],
  'wimpout.freight-train': [
    'Freight Train',
    'Five alike in one throw score 100 times their face. The Sun never helps.',
  ],
  'wimpout.instant-win': ['Instant win', 'Five 6s in one throw win the game at once.'],
  'wimpout.supernova': [
    'Supernova',
    'Five 10s in one throw are too many points: the seat is out of the game.',
  ],
  'dice.device': [
    "A device's dice",
    'In a game that was played with no server, the device chose the seed. Such a game is never rated or ranked.',
  ],
  'dice.commitment': [
    'Commitment',
    'A seed that is revealed must be the one whose hash was published before its throws.',
  ],
  'dice.numbering': [
    'Numbered throws',
    'Throws are numbered from 1 with no gap, so none can be thrown away or tried again.',
  ],
  'dice.entropy': [
    'Entropy',
    'Only a person may change the entropy that goes into a throw. A bot never does.',
  ],
  'dice.shares': [
    "Everyone's dice",
    "Between people, each player's device commits to a hash chain, and its next link goes into each throw. A chain counts once every other player has added something after it.",
  ],
  'dice.request': [
    'Shake, then throw',
    'A roll is recorded before the others give their links, and nothing else happens until it is thrown.',
  ],
  'dice.faces': [
    'Fair faces',
    "Every face follows from the seed, the game, the throw's number and the players' randomness.",
  ],
  'bot.strategy': [
    'No peeking',
    "A bot makes the move that its level's strategy gives for the position, and for nothing else.",
  ],
  'record.shape': [
    'Well-formed record',
    'Every event and refusal has a known type and the fields of that type.',
  ],
  'record.chain': [
    'Hash chain',
    'Events are numbered from 1, and each hash covers its event and the hash before it.',
  ],
  'record.kept-hash': ['Kept hash', 'A hash that was seen during play must still be in the record.'],
  'record.signature': ['Signature', "A finished game's last hash is signed, once, by the server's key."],
  'record.consequence': [
    'Consequences',
    'Each move is followed by exactly the events that the rules require.',
  ],
  'record.refusal': ['Just refusals', 'A refused move must really have broken the rule cited.'],
} as const satisfies Record<string, readonly [name: string, text: string]>;

export type RuleId = keyof typeof CATALOGUE;

export interface Rule {
  readonly id: RuleId;
  readonly name: string;
  readonly text: string;
}

/** A rule that forbids a move, and what to do instead. */
export interface Objection {
  readonly rule: RuleId;
  readonly message: string;
}

export function isRuleId(id: string): id is RuleId {
  return Object.hasOwn(CATALOGUE, id);
}

export function ruleOf(id: RuleId): Rule {
  const [name, text] = CATALOGUE[id];
  return { id, name, text };
}

export const RULES: readonly Rule[] = Object.keys(CATALOGUE).filter(isRuleId).map(ruleOf);
