import type { Cup } from './cup.js';
import type { Member, Pad } from './pad.js';

export const IDLE_DAYS = 14;

export interface Rules {
  preset: string;
  target: number;
  opening: number;
  /** Whether the others get a last turn once someone is at the goal. */
  lastTurns: boolean;
}

/** A member, or a guest's name. */
export type Holder = Pick<Member, 'id' | 'name' | 'removed' | 'erased'> | string;

interface Turn {
  /** A turn that is given up by leaving takes a number too. */
  number: number;
  seat: number;
  points: number;
  was: number | null;
}

/** All that reopening takes back. */
interface Play {
  turns: Turn[];
  /** The seat of each turn that has begun, even if it never ended. */
  begun: number[];
  onTurn: number;
  number: number;
  /** The seat from which the last turns are counted. */
  closer: number | null;
  left: number[];
  /** The seats, in the order in which their totals last changed. */
  reached: number[];
}

/** One game with real dice. */
export class Sheet {
  play: Play = { turns: [], begun: [0], onTurn: 0, number: 1, closer: null, left: [], reached: [] };
  over = false;
  winner: number | null = null;
  /** The step on whose date it counts. */
  date: number | null = null;
  struckOut = false;
  rematched = false;
  timeCalled = false;
  /** Its ids before it was reopened. */
  readonly formerIds: string[] = [];
  /** Seats from this one on are latecomers'. */
  readonly firstLate: number;
  private beforeLastMove = this.play;
  private lastMove = { step: 0, day: 0 };

  constructor(
    private readonly pad: Pad,
    public id: string,
    readonly rules: Rules,
    public holders: Holder[],
    readonly cup?: Cup,
  ) {
    this.firstLate = holders.length;
    this.touch();
  }

  get seats() {
    return [...this.holders.keys()];
  }

  get stillIn() {
    return this.seats.filter((seat) => !this.play.left.includes(seat));
  }

  get counts() {
    return this.over && this.winner !== null && !this.struckOut;
  }

  turnsOf(seat: number) {
    return this.play.turns.filter((turn) => turn.seat === seat);
  }

  total(seat: number) {
    return this.turnsOf(seat).reduce((sum, { points }) => sum + points, 0);
  }

  /** A latecomer who left before their first turn was added by mistake. */
  isTakenOff(seat: number) {
    return seat >= this.firstLate && this.play.left.includes(seat) && this.turnsOf(seat).length === 0;
  }

  /** Whether the seat's first bank would be below the opening, if turn `index` made `points`. */
  missesOpening(seat: number, index: number, points: number) {
    const turns = this.play.turns.toSpliced(index, 1, { number: 0, seat, points, was: null });
    const first = turns.find((turn) => turn.seat === seat && turn.points > 0);
    return first !== undefined && first.points < this.rules.opening;
  }

  score(points: number) {
    const play = this.move();
    const seat = play.onTurn;
    play.turns.push({ number: play.number, seat, points, was: null });
    if (points > 0) this.totalChanged(seat);
    if (this.total(seat) >= this.rules.target) play.closer ??= seat;
    if (play.closer !== null && !this.rules.lastTurns) this.end(seat);
    else this.passTurn();
  }

  correct(index: number, points: number) {
    const play = this.move();
    const turn = play.turns[index]!;
    turn.was ??= turn.points;
    turn.points = points;
    this.totalChanged(turn.seat);
    const lastPlayed = (seat: number) => play.turns.findLastIndex((each) => each.seat === seat);
    const atGoal = this.seats.filter((seat) => this.total(seat) >= this.rules.target);
    const closers = atGoal.filter((seat) => this.stillIn.includes(seat) || seat === play.closer);
    play.closer =
      closers.toSorted((a, b) => lastPlayed(a) - lastPlayed(b))[0] ??
      (atGoal.length > 0 ? play.closer : null);
    if (play.closer === null || (this.rules.lastTurns && play.closer !== play.onTurn)) return;
    this.pad.note('a correction ends a game');
    this.end(this.leader());
  }

  endEarly() {
    this.move();
    const leader = this.leader();
    this.end(this.total(leader) > 0 ? leader : null);
  }

  leave(seat: number) {
    const onTurn = seat === this.play.onTurn;
    const play = this.move(onTurn);
    play.left.push(seat);
    const mistake = this.isTakenOff(seat);
    if (mistake) this.pad.note('a latecomer is taken off');
    const [last, ...others] = this.stillIn;
    if (others.length > 0 || (mistake && last !== undefined && play.closer === null)) {
      if (onTurn) this.passTurn();
    } else if (last === undefined) this.end(null);
    else if (play.left.every((gone) => this.total(gone) < this.total(last))) this.end(last);
    else {
      this.pad.note('the last one left is behind');
      this.end(null);
    }
  }

  comeBack(seat: number) {
    const play = this.move();
    play.left = play.left.filter((gone) => gone !== seat);
  }

  addSeat(holder: Holder) {
    this.touch();
    this.holders.push(holder);
  }

  /** A member who has another seat swaps with whoever has this one. */
  giveSeat(seat: number, holder: Holder) {
    const other = typeof holder === 'string' ? -1 : this.holders.indexOf(holder);
    if (other >= 0 && other !== seat) {
      this.holders[other] = this.holders[seat]!;
      this.pad.note('two swap seats');
    }
    this.holders[seat] = holder;
  }

  abandonIfIdle() {
    if (this.over || this.pad.day - this.lastMove.day < IDLE_DAYS) return;
    this.beforeLastMove = this.play;
    this.date ??= this.lastMove.step;
    this.end(null);
    this.pad.note('a sheet is abandoned');
  }

  /** Its table is to be drawn again. */
  callOff() {
    this.end(null);
  }

  reopen(id: string) {
    this.formerIds.push(this.id);
    Object.assign(this, { id, play: this.beforeLastMove, over: false, winner: null });
    this.struckOut = this.rematched = false;
    this.touch();
  }

  private touch() {
    this.lastMove = { step: this.pad.step, day: this.pad.day };
  }

  private move(restartsClock = true) {
    this.lastMove = { step: this.pad.step, day: restartsClock ? this.pad.day : this.lastMove.day };
    this.beforeLastMove = structuredClone(this.play);
    return this.play;
  }

  private totalChanged(seat: number) {
    this.play.reached = [...this.play.reached.filter((other) => other !== seat), seat];
  }

  private leader() {
    const since = (seat: number) => this.play.reached.indexOf(seat);
    return this.stillIn.toSorted((a, b) => this.total(b) - this.total(a) || since(a) - since(b))[0]!;
  }

  private passTurn() {
    const { play } = this;
    const from = play.onTurn;
    play.number++;
    do {
      play.onTurn = (play.onTurn + 1) % this.holders.length;
      if (play.onTurn === play.closer) return this.end(this.leader());
    } while (play.left.includes(play.onTurn));
    if (!this.timeCalled || play.onTurn > from || this.total(this.leader()) === 0)
      return void play.begun.push(play.onTurn);
    this.pad.note('time ends a game');
    this.end(this.leader());
  }

  private end(winner: number | null) {
    const tookPart = this.seats.filter(
      (seat) => this.turnsOf(seat).length > 0 || this.stillIn.includes(seat),
    );
    this.over = true;
    this.winner = tookPart.length >= 2 ? winner : null;
    this.date ??= this.pad.step;
  }
}
