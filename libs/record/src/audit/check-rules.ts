import {
  begin,
  decide,
  diceSourceOf,
  evolve,
  rulingOf,
  type EventOf,
  type Game,
  type GameEvent,
  type GameInPlay,
  type MoveCommand,
} from '@rollbook/game';
import { english } from '@rollbook/messages';
import type { RuleId } from '@rollbook/rules';
import type { RecordedEvent } from '../format.js';
import { fieldsOf } from '../read-record.js';
import { checkSetup } from './check-setup.js';
import { same, type Findings } from './findings.js';
import { commandBehind, recordedCup } from './recorded-moves.js';
import { eventWord, fieldWord } from './words.js';

/** With server dice these are the dice check's to judge. */
const DICE_FIELDS = new Set(['roll', 'entropy', 'seed']);

export interface Observer {
  /** Each position at which the game stood between commands. */
  atRest(game: Game): void;
  /** Each legal move, with the position before it. */
  moved(game: GameInPlay, command: MoveCommand): void;
  applied(rule: RuleId): void;
  /** Each event as it should be, with the position before it. */
  happened(before: Game, event: GameEvent): void;
}

/** Judges every move again, and requires exactly the events that follow from it. */
export class RulesCheck {
  private game: Game;

  /** `whole` is false if `events` stops short of the record's end, at an event that is reported already. */
  constructor(
    private readonly events: readonly RecordedEvent[],
    private readonly whole: boolean,
    private readonly findings: Findings,
    private readonly observer: Observer,
  ) {
    this.game = begin(events[0] as EventOf<'GameCreated'>);
  }

  /** False if it had to stop: past an illegal move or a missing event there is no true position to judge from. */
  run(): boolean {
    checkSetup(this.game.setup, this.findings);
    this.observer.atRest(this.game);
    while (this.game.version < this.events.length) {
      if (!this.judgeMove(this.events[this.game.version]!)?.every((event) => this.require(event)))
        return false;
      this.observer.atRest(this.game);
    }
    return this.whole;
  }

  private judgeMove(event: RecordedEvent): readonly GameEvent[] | null {
    const { version, type, at, data } = event;
    const fault = (rule: RuleId, why: string): null => {
      this.findings.add(version, rule, `This ${eventWord(type)} should not be here. ${why}`, { type, data });
      return null;
    };
    if (this.game.phase === 'FINISHED') return fault('game.not-in-play', 'The game is over.');
    // Otherwise a server could date a move back, and so put the next seat out early.
    if (type === 'SeatWentOut' && data.reason === 'TIMED_OUT') this.requireTimesInOrder(version);
    const command = commandBehind(event, this.game);
    if (!command) return fault('record.consequence', 'No move leads to it.');
    const decision = decide(this.game, command, { at, cup: recordedCup(this.events, version - 1) });
    if (decision.kind === 'refused') {
      const { rule, message } = decision.objections[0]!;
      return fault(rule, `The move should have been refused: "${english(message)}"`);
    }
    if (decision.kind === 'conflict') return fault('game.seating', english(decision.message));
    if (decision.events.length === 0) return fault('game.seating', 'It changes no seat.');
    // Ending a game is its creator's doing, and no seat's.
    if (!('seat' in command) || command.type === 'endGame') return decision.events;
    if (command.strategy === undefined && this.game.seats[command.seat]!.kind === 'BOT')
      this.findings.add(version, 'record.shape', "A bot's move must name its strategy.", data);
    if (this.game.phase === 'PLAYING') this.observer.moved(this.game, command);
    return decision.events;
  }

  private requireTimesInOrder(timeOut: number): void {
    const early = this.events.slice(1, timeOut).findLast(({ at }, index) => at < this.events[index]!.at);
    if (early)
      this.findings.add(
        timeOut,
        'game.clock',
        `A time-out rests on the recorded times, but event ${early.version} is dated before the one that it follows.`,
        early.at,
      );
  }

  /** Goes on from the event that should have happened, so that one altered field is one finding. */
  private require(expected: GameEvent): boolean {
    const before = this.game;
    const { version } = (this.game = evolve(before, expected));
    const recorded = this.events[version - 1];
    const cited = rulingOf(expected, before, this.game)?.rules ?? [];
    const rule = cited[0] ?? 'game.seating';
    if (recorded?.type !== expected.type) {
      const instead = recorded
        ? `the record goes on to the next ${eventWord(recorded.type)}`
        : 'the record stops';
      const { type, data } = expected;
      if (recorded || this.whole) {
        this.findings.add(
          version,
          rule,
          `The ${eventWord(type)} that is due here is missing: ${instead}.`,
          recorded && { type: recorded.type, data: recorded.data },
          { type, data },
        );
      }
      return false;
    }
    for (const id of cited) this.observer.applied(id);
    this.observer.happened(before, expected);
    if (same(recorded.data, expected.data)) return true;
    const serverDice = diceSourceOf(before.setup) === 'SERVER';
    for (const field of Object.keys({ ...recorded.data, ...expected.data })) {
      const forDiceCheck =
        serverDice && DICE_FIELDS.has(field) && field in expected.data && expected.type !== 'GameStarted';
      if (forDiceCheck) continue;
      this.findings.compare(
        version,
        field === 'shares' || field === 'mix' ? 'dice.shares' : rule,
        `The ${eventWord(expected.type)}'s ${fieldWord(field)}`,
        fieldsOf(recorded.data)[field],
        fieldsOf(expected.data)[field],
      );
    }
    return true;
  }
}
