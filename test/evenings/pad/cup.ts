import { CLASSIC, TAVERN, type Member, type Pad, type Person } from './pad.js';
import { Sheet, type Rules } from './sheet.js';

export const FORMATS = ['KNOCKOUT', 'ROTATION', 'SWISS', 'ROUND_ROBIN'] as const;

export type Entrant = Member | Person;

export interface Plan {
  format: (typeof FORMATS)[number];
  tableSize: number;
  rankBy: 'WINS' | 'POINTS';
}

export interface Table {
  round: number;
  /** From 1. */
  number: number;
  players: Entrant[];
  /** None for a bye or a walkover. */
  sheet?: Sheet;
  /** Who won it without a game. */
  given?: Entrant | null;
  /** Those who lost it by being withdrawn. */
  leavers?: Entrant[];
  /** Its sheet has been reopened, and the server has yet to say as what. */
  awaitsId?: boolean;
}

export const hasBegun = ({ sheet }: Table) => Boolean(sheet && (sheet.over || sheet.play.turns.length > 0));

/** A tournament. The server makes the draw, and the pad works out all that follows from it. */
export class Cup {
  started = false;
  cancelled = false;
  resumable = false;
  withdrawn: Entrant[] = [];
  /** Those of them who went only after the end. */
  private struckOff: Entrant[] = [];
  tables: Table[] = [];
  /** Tables whose players are known before their draw: a walkover that is played after all, or a reseating. */
  expected: (Table & { timeCalled?: boolean })[] = [];
  /** Someone has come or gone, and the latest round is to be seated again. */
  unseated = false;
  latestRound = 0;
  readonly format: Plan['format'];
  rules!: Rules;
  roundCount = 0;

  /** `host` runs a public one. A club's has none. */
  constructor(
    private readonly pad: Pad,
    readonly id: string,
    readonly plan: Plan,
    public entrants: Entrant[],
    private readonly preset: string,
    readonly host?: Person,
  ) {
    this.format = plan.format;
  }

  get organisers() {
    return (this.host ? [this.host] : this.pad.organisers).filter(({ gone }) => !gone);
  }

  get inPlay() {
    return this.tables.filter(({ sheet }) => sheet && !sheet.over);
  }

  get status() {
    if (!this.started && !this.cancelled) return 'WAITING';
    return this.cancelled || this.inPlay.length === 0 ? 'FINISHED' : 'PLAYING';
  }

  get inLastRound() {
    return this.tables.some(({ round }) => round === this.roundCount);
  }

  get stayers() {
    return this.entrants.filter((entrant) => !this.withdrawn.includes(entrant));
  }

  get latestTables() {
    return this.tablesIn(this.latestRound);
  }

  /** Whether its rounds are made of whoever is there, at tables that differ by one. */
  get followsField() {
    return this.format === 'ROTATION' || (this.format === 'SWISS' && this.plan.tableSize > 2);
  }

  get takesLatecomers() {
    if (this.followsField && !this.latestTables.some(hasBegun)) return true;
    return (this.format === 'SWISS' || this.format === 'ROTATION') && !this.inLastRound;
  }

  tablesIn(round: number) {
    return this.tables.filter((table) => table.round === round);
  }

  isTimeCalled(round: number) {
    return this.tablesIn(round).some(({ sheet }) => sheet?.timeCalled);
  }

  /** Undefined while it is being played. */
  winnerAt({ sheet, players, given }: Table) {
    if (sheet && !sheet.over) return undefined;
    if (sheet?.stillIn.length === 1) return players[sheet.stillIn[0]!];
    return players[sheet?.winner ?? -1] ?? given ?? null;
  }

  /** The tables of a knockout whose players come from this one. */
  dependentsOf({ round, number }: Table) {
    if (this.format !== 'KNOCKOUT') return [];
    return this.tables.filter(
      (later) =>
        later.round > round &&
        later.number === Math.ceil(number / this.plan.tableSize ** (later.round - round)),
    );
  }

  /** The tables that must be over before this one can be drawn. */
  feedersOf(table: Pick<Table, 'round' | 'number'>) {
    const before = this.tables.filter(({ round }) => round === table.round - 1);
    return before.filter(
      ({ number }) => this.format !== 'KNOCKOUT' || Math.ceil(number / this.plan.tableSize) === table.number,
    );
  }

  /** The club's house rules as they are now, if they are for its preset. */
  get rulesOnOffer() {
    const { rules } = this.pad;
    const plain = [TAVERN, CLASSIC].find(({ preset }) => preset === this.preset)!;
    return !this.host && rules.preset === this.preset ? rules : plain;
  }

  start(roundCount: number) {
    this.rules = this.rulesOnOffer;
    this.roundCount = roundCount;
    this.started = true;
  }

  expectedAt({ round, number }: Table) {
    return this.expected.find((each) => each.round === round && each.number === number);
  }

  /** Calls off the games at `old` tables of the latest round. */
  reseat(old: Table[], tables: Table[]) {
    const timeCalled = this.isTimeCalled(this.latestRound);
    for (const { sheet } of old) sheet?.callOff();
    this.tables = this.tables.filter((each) => !old.includes(each));
    this.expected.push(...tables.map((table) => ({ ...table, timeCalled })));
    this.unseated = false;
  }

  draw(table: Table, gameId: string | null) {
    const expected = this.expectedAt(table);
    this.expected = this.expected.filter((each) => each !== expected);
    this.tables.push(table);
    this.latestRound = Math.max(this.latestRound, table.round);
    table.leavers = table.players.filter((each) => this.withdrawn.includes(each));
    if (gameId === null) table.given = table.players.find((each) => !this.withdrawn.includes(each)) ?? null;
    else table.sheet = new Sheet(this.pad, gameId, this.rules, [...table.players], this);
    if (table.sheet && expected?.timeCalled) table.sheet.timeCalled = true;
    if (!table.sheet || this.host) return;
    this.pad.sheets.push(table.sheet);
    if (this.rulesOnOffer !== this.rules) this.pad.note('a pairing keeps the old rules');
  }

  withdraw(entrant: Entrant) {
    if (!this.stayers.includes(entrant)) return;
    if (!this.started) return void (this.entrants = this.entrants.filter((each) => each !== entrant));
    this.withdrawn.push(entrant);
    this.followField();
    const stand = this.inPlay.filter(({ round }) => !this.unseated || round < this.latestRound);
    for (const table of stand) if (table.players.includes(entrant)) this.forfeit(table, entrant);
  }

  /** In a club, this undoes what the withdrawal did, unless later play depends on it. */
  bringBack(entrant: Entrant) {
    this.enter(entrant);
    for (const table of this.tables.filter(({ players }) => players.includes(entrant))) {
      const [{ sheet }, seat] = [table, table.players.indexOf(entrant)];
      if (sheet && !sheet.over) {
        table.leavers = table.leavers?.filter((each) => each !== entrant);
        if (sheet.stillIn.includes(seat) || sheet.play.closer !== null) continue;
        this.pad.note('a seat at a larger table is given back');
        sheet.comeBack(seat);
        continue;
      }
      const later = this.tables.filter(({ round }) => round > table.round);
      const dependents = this.format === 'SWISS' ? later : this.dependentsOf(table);
      if (dependents.some(({ sheet }) => sheet?.play.turns.length)) continue;
      const leftOut =
        this.winnerAt(table) === entrant && !later.some(({ players }) => players.includes(entrant));
      const endedIt = !sheet || (sheet.stillIn.length === 1 && sheet.play.left.at(-1) === seat);
      if (table.leavers?.includes(entrant) && endedIt) this.restore(table);
      else if (leftOut) this.unpairAfter(table);
    }
    this.followField();
  }

  join(entrant: Entrant) {
    this.enter(entrant);
    this.followField();
  }

  private enter(entrant: Entrant) {
    if (!this.entrants.includes(entrant)) this.entrants.push(entrant);
    this.withdrawn = this.withdrawn.filter((each) => each !== entrant);
    this.struckOff = this.struckOff.filter((each) => each !== entrant);
  }

  /** An entrant has been erased, banned or removed from the club. */
  lose(entrant: Entrant) {
    if (this.cancelled || !this.stayers.includes(entrant)) return;
    if (this.status === 'FINISHED') this.struckOff.push(entrant);
    else this.pad.note('someone gone is withdrawn');
    this.withdraw(entrant);
  }

  /** Someone who went only after the end gets their place back by themselves. */
  regain(entrant: Entrant) {
    if (!this.cancelled && this.struckOff.includes(entrant)) this.join(entrant);
  }

  /** A public one that is under way runs by itself. */
  callOffIfUnattended() {
    if (this.organisers.length > 0 || this.status === 'FINISHED' || (this.host && this.started)) return;
    this.cancelled = true;
    this.pad.note('a tournament loses its organiser');
  }

  /** Nobody was withdrawn, or got their place back, while it was called off. */
  resume() {
    this.cancelled = this.resumable = false;
    for (const entrant of this.entrants)
      if (this.isGone(entrant)) this.withdraw(entrant);
      else this.regain(entrant);
  }

  isGone(entrant: Entrant) {
    const present: Entrant[] = this.host ? this.pad.present : this.pad.eligibleMembers;
    return !present.includes(entrant);
  }

  reopen(table: Table, id: string) {
    this.unpairAfter(table);
    table.leavers = [];
    table.sheet!.reopen(id);
  }

  private forfeit(table: Table, entrant: Entrant) {
    const seat = table.players.indexOf(entrant);
    table.leavers = [...(table.leavers ?? []), entrant];
    if (table.sheet!.stillIn.includes(seat)) table.sheet!.leave(seat);
    if (!table.sheet!.over) this.pad.note('a table plays on without someone');
  }

  private followField() {
    this.unseated =
      this.followsField && this.started && this.stayers.length > 1 && !this.latestTables.some(hasBegun);
  }

  private restore(table: Table) {
    this.pad.note('a forfeit is undone');
    if (!table.sheet) {
      this.tables = this.tables.filter((each) => each !== table);
      return void this.expected.push(table);
    }
    this.reopen(table, table.sheet.id);
    table.awaitsId = true;
    for (const absent of table.players.filter((each) => this.withdrawn.includes(each)))
      if (!table.sheet.over) this.forfeit(table, absent);
  }

  private unpairAfter(table: Table) {
    const dependents = this.dependentsOf(table);
    for (const { sheet } of dependents) sheet?.callOff();
    if (dependents.length > 0) this.pad.note('a knockout is paired again');
    this.tables = this.tables.filter((each) => !dependents.includes(each));
  }
}
