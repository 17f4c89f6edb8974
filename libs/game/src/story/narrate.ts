import { list, msg, timeSpan, type Message } from '@rollbook/messages';
import { endingOf, facesOf, nameOfRules, titleOfRules, type Rules } from '@rollbook/rules';
import type { EventData, GameEvent, OutReason } from '../events.js';
import type { Game } from '../state.js';
import { describeEnding } from './ending.js';
import { describeBank, describeBust, describeKeep, describeStart } from './turn.js';

function setUp({ preset, houseRules, rules, coach, practice }: EventData['GameCreated']): Message {
  const notes = list('comma', [
    houseRules && msg('with house rules, to {target}', { target: rules.target }),
    practice && msg('from event {version} of game {gameId}', practice.from),
    coach && msg('with the coach on'),
  ]);
  return msg(
    'A {practice, select, true {practice game} other {game}} of {name} is set up{noted, select, true { {notes}} other {}}.',
    {
      practice: practice !== undefined,
      name: houseRules ? titleOfRules(preset) : nameOfRules(preset),
      noted: notes.items.length > 0,
      notes,
    },
  );
}

function lastTurns(rules: Rules, who: string): Message {
  const { knockOut, oneThrow } = endingOf(rules);
  const values = { who, target: rules.target };
  if (oneThrow) return msg('{who} has reached {target}: everyone else has one last throw.', values);
  if (!knockOut) return msg('{who} has reached {target}: everyone else has one last turn.', values);
  return msg(
    '{who} has reached {target}: everyone else must take the lead or be out{game, select, wimpout { (Last Licks)} other {}}.',
    { ...values, game: rules.game },
  );
}

const EXITS: Readonly<Record<OutReason, (who: string, game: Game) => Message>> = {
  RESIGNED: (who) => msg('{who} resigns.', { who }),
  TIMED_OUT: (who) => msg('{who} runs out of time.', { who }),
  SUPERNOVA: (who) => msg('A Supernova: five 10s put {who} out of the game.', { who }),
  BEATEN: (who, { playOff }) =>
    playOff === null
      ? msg('{who} has not passed the leader, and is out.', { who })
      : msg('{who} is not in the play-off, and is out.', { who }),
};

const orBust = (points: number): number | Message => points || msg('a bust');

/** One sentence for an event, given the game just after it and `seatLabels`. */
export function narrate({ type, data }: GameEvent, game: Game, labels: readonly string[]): Message {
  const seat = 'seat' in data ? data.seat : undefined;
  const who = seat === undefined ? '' : (labels[seat] ?? String(seat + 1));
  const total = game.seats[seat ?? 0]?.score ?? 0;
  switch (type) {
    case 'GameCreated':
      return data.stated
        ? msg('This game was played elsewhere, and only its final totals are stated.')
        : setUp(data);
    case 'SeatTaken':
      return msg('{who} joins the game.', { who });
    case 'SeatLeft':
      return msg('{who} is open again.', { who });
    case 'SeatAdded':
      return msg('{who} arrives, and takes the last seat.', { who });
    case 'SeatReturned':
      return msg('{who} is back in the game.', { who });
    case 'GameReopened':
      return game.terms.stated
        ? msg('This result corrects an earlier one, which no longer counts.')
        : msg('The game is reopened, as it stood before the move that had ended it.');
    case 'ResultStated':
      return msg('The final totals of {day} are given as {totals}: stated, not checked.', {
        day: data.playedAt.slice(0, 10),
        totals: list(
          'comma',
          data.totals.map((each, at) => list('space', [labels[at], each])),
        ),
      });
    case 'TurnStated':
      return msg("{who}'s turn is given as {points}: stated, not checked.", {
        who,
        points: orBust(data.points),
      });
    case 'TurnCorrected':
      return msg("{who}'s turn in round {round} is corrected from {from} to {to}, for a total of {total}.", {
        who,
        round: game.sheet?.turn?.round ?? 0,
        from: orBust(data.from),
        to: orBust(data.to),
        total,
      });
    case 'GameStarted':
      return msg('The game starts.');
    case 'RollOffRolled':
      return msg('{who} rolls a {face} in the roll-off.', { who, face: facesOf(data.dice) });
    case 'TurnStarted':
      return describeStart(game, who, data.number);
    case 'DiceRolled':
      return data.piggyback && game.phase === 'PLAYING'
        ? msg('{who} piggybacks on {points} points, and rolls {faces}.', {
            who,
            points: game.turn.points,
            faces: facesOf(data.dice),
          })
        : msg('{who} rolls {faces}.', { who, faces: facesOf(data.dice) });
    case 'ThrowVoided':
      return msg('The throw shows a {flash} while the flash waits, so it is void and {who} rolls again.', {
        flash: data.flash,
        who,
      });
    case 'DiceSetAside':
      return describeKeep(game, who, data);
    case 'TurnBusted':
      return describeBust(game, who, data);
    case 'PenaltyCharged':
      return msg('{who} pays a penalty of {points} and drops to {total}.', {
        who,
        points: data.points,
        total,
      });
    case 'PointsBanked':
      return describeBank(game, who, data);
    case 'SeatEntered':
      return msg('{who} has entered and is on the board.', { who });
    case 'SeatBumped':
      return msg('{who} is bumped back to {total}.', { who, total: data.to });
    case 'LastTurnsBegan':
      return lastTurns(game.setup.rules, who);
    case 'PlayOffBegan':
      return msg('{names} are level at {total}: a play-off, with one more turn each.', {
        names: list(
          'and',
          data.seats.map((each) => labels[each]),
        ),
        total: game.seats[data.seats[0]!]?.score ?? 0,
      });
    case 'TimeCalled':
      return msg('Time is called: the game ends once everyone has had the same number of turns.');
    case 'TimeCallLifted':
      return msg('The call of time is taken back, and the game goes on.');
    case 'MoveUndone':
      return game.phase === 'PLAYING' && game.turn.step === 'KEEP'
        ? msg('{who} takes back the keep.', { who })
        : msg('{who} takes back the latest move.', { who });
    case 'ChainCommitted':
      return msg('{who} sits down, and adds randomness to the dice.', { who });
    case 'ThrowRequested':
      return seat === undefined
        ? msg('The dice are shaken for the roll-off.')
        : msg('{who} shakes the dice.', { who });
    case 'SeedReplaced':
      return msg('The server was restored from a copy, so the dice come from a new seed from here on.');
    case 'ClockExtended': {
      const values = { who, time: timeSpan(Math.ceil(data.milliseconds / 1000)) };
      return data.absent
        ? msg('{who} has yet to come to the table, and gets {time} more.', values)
        : msg('The server was down, so {who} gets {time} back on the clock.', values);
    }
    case 'SeatWentOut':
      return EXITS[data.reason](who, game);
    case 'GameEnded':
      return describeEnding(game, labels, data);
  }
}
