import { text } from '@rollbook/messages';

/** The course of a game and of a turn. */
export const PLAY_RULES = {
  'game.not-in-play': [
    text('Game not in play'),
    text('Moves can be made only after the start and before the end.'),
  ],
  'game.rules-in-force': [
    text('Rules in force'),
    text("A game is played by its preset's rules, changed only by the house rules that it declares."),
  ],
  'game.seating': [
    text('Seating'),
    text(
      'Players take and leave open seats before the start, one seat each. A game starts once every seat is filled.',
    ),
  ],
  'game.roll-off': [
    text('Roll-off'),
    text(
      'Each seat rolls one die and the highest starts. Seats that tie for highest roll again. In a tournament the first seat starts.',
    ),
  ],
  'game.target': [
    text('Target'),
    text('A bank that brings a seat to the target or beyond ends the game, or begins the last turns.'),
  ],
  'game.last-turns': [
    text('Last turns'),
    text('Once a seat reaches the target, each other seat has one last whole turn.'),
  ],
  'game.until-unbeaten': [
    text('Until unbeaten'),
    text(
      'Once a seat reaches the target, each other seat in turn must end ahead of the leader, or it is out. A leader who is passed plays again.',
    ),
  ],
  'game.last-throw': [
    text('Last throw'),
    text(
      'Once a seat reaches the target, each other seat has one throw and one keep, which is banked by itself.',
    ),
  ],
  'game.highest-total': [
    text('Highest total wins'),
    text('After the last turns the highest total wins. A tie goes to the seat that had that total first.'),
  ],
  'game.play-off': [
    text('Play-off'),
    text(
      'Where the rules in force say so, seats that are level at the top when the game would end take one more whole turn each, until one leads. The others are out.',
    ),
  ],
  'game.resign': [
    text('Resigning'),
    text('A seat may resign at any point of play. It is then out and cannot win.'),
  ],
  'game.last-seat': [
    text('Last seat standing'),
    text(
      'When one seat of several is left, it wins: on a score sheet, only if its total is above those of the seats that left. A solo game whose seat is out has no winner.',
    ),
  ],
  'game.abandoned': [
    text('Called off'),
    text(
      "A game that has not started is called off if its creator leaves, or it waits past the server's idle limit. Nobody wins.",
    ),
  ],
  'game.clock': [
    text('Out of time'),
    text(
      "A person on turn who makes no move in the time allowed is out. With no clock and server dice, the server's idle limit is the time allowed.",
    ),
  ],
  'game.absent': [
    text('A player who never came'),
    text(
      'Someone who has not heard that a game began does not lose it on time. It is called off or, in a tournament, waits five minutes more.',
    ),
  ],
  'game.clock-extension': [
    text('Time given back'),
    text('Time during which the service was down is added to the clock.'),
  ],
  'game.event-limit': [
    text('Too long'),
    text('A game that reaches its limit of events ends there. Nobody wins.'),
  ],
  'game.stopped': [
    text('Ended early'),
    text(
      'Its host may end a game with table dice, or one that only bots are in. The highest total still in wins, if it has scored and is not solo.',
    ),
  ],
  'game.operator': [
    text('Ended by the operator'),
    text("The server's operator may end any game. Nobody wins."),
  ],
  'turn.order': [
    text('Turn order'),
    text('Play goes up the seat numbers and wraps round, passing over seats that are out.'),
  ],
  'turn.roll': [
    text('Rolling'),
    text('A roll throws every die in hand, and the throw is judged on its own.'),
  ],
  'turn.not-yours': [
    text('Not your turn'),
    text('Only the seat whose turn it is may roll, set aside or bank.'),
  ],
  'turn.roll-first': [
    text('Roll first'),
    text('Dice are set aside from a fresh throw, and a bank follows a keep.'),
  ],
  'turn.set-aside-first': [
    text('Set aside first'),
    text('After a throw, set aside something that scores before you roll again or bank.'),
  ],
  'turn.bust': [
    text('Bust'),
    text(
      'A throw in which nothing can be kept (a farkle, a wimpout) ends the turn, and its points are lost.',
    ),
  ],
  'turn.hot-dice': [
    text('Hot dice'),
    text('When every die has been set aside, all of them come back to hand.'),
  ],
  'roll.piggyback': [
    text('Piggyback'),
    text(
      "Where the rules in force allow it, a seat may begin with the points and the dice that the last seat's bank left.",
    ),
  ],
  'roll.no-piggyback': [
    text('No piggyback'),
    text(
      "A piggyback is the first throw after another seat's bank, by a seat that needs no opening, where the rules in force allow it.",
    ),
  ],
} as const;
