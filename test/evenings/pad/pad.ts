import type { Card } from './card.js';
import type { Cup } from './cup.js';
import type { PastGame, Totals } from './past.js';
import type { Rules, Sheet } from './sheet.js';

/** Someone with an account. */
export interface Person {
  id: string;
  name: string;
  gone?: 'erased' | 'banned';
}

export interface Member {
  id: string;
  name: string;
  claimCode: string;
  claimedBy?: Person;
  removed?: boolean;
  erased?: boolean;
}

export interface Challenge {
  id: string;
  from: Person;
  to: Person;
  day: number;
  over: boolean;
}

export const TAVERN: Rules = { preset: 'farkle-tavern', target: 4000, opening: 0, lastTurns: false };
export const CLASSIC: Rules = { preset: 'farkle-classic', target: 10_000, opening: 500, lastTurns: true };
/** What a club may play by. The first is the one that it begins with. */
export const RULES = [
  { ...CLASSIC, target: 3000 },
  TAVERN,
  { ...TAVERN, target: 2000 },
  { ...CLASSIC, target: 5000 },
];

/**
 * What a careful person with a pencil would have written down. Nothing in this folder imports the product, and only
 * ids and a tournament's draw are copied from the server.
 */
export class Pad {
  clubId = '';
  rules = RULES[0]!;
  people: Person[] = [];
  organisers: Person[] = [];
  /** Guests who do nothing but scan cards and score. */
  phones: Person[] = [];
  cards: Card[] = [];
  members: Member[] = [];
  sheets: Sheet[] = [];
  past: PastGame[] = [];
  /** The club's spreadsheet of old games, which only grows. */
  spreadsheet: Totals[] = [];
  cups: Cup[] = [];
  challenges: Challenge[] = [];
  /** From the start of one step to the start of another. */
  seasons: { since: number; until: number | null; span: string }[] = [];
  /** When each step began. Steps stand for times: a game's date is the step in which it ended. */
  times: string[] = [];
  day = 0;
  /** The evening so far, a line for each step. */
  story: string[] = [];
  /** The kinds of step that this evening need not repeat. */
  spent = new Set<string>();

  /** `seen` holds what has taken effect, over all the evenings of a run. */
  constructor(private readonly seen: Set<string>) {}

  note(what: string) {
    this.seen.add(what);
  }

  get step() {
    return this.times.length - 1;
  }

  stepAt(time: string) {
    return this.times.findLastIndex((began) => began <= time);
  }

  get present() {
    return this.people.filter(({ gone }) => !gone);
  }

  /** A member cannot play in a tournament while the player who claimed them is banned. */
  get eligibleMembers() {
    return this.currentMembers.filter(({ claimedBy }) => !claimedBy?.gone);
  }

  get currentMembers() {
    return this.members.filter(({ removed }) => !removed);
  }
}
