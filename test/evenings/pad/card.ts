import type { Cup } from './cup.js';
import type { Pad, Person } from './pad.js';

/** The scorer's code of a tournament's table. */
export class Card {
  replaced = false;
  readonly seenBy = new Set<Person>();
  readonly scorers = new Set<Person>();
  /** The latest game that one of its scorers' turns ended. */
  ended?: { id: string; day: number };

  constructor(
    private readonly pad: Pad,
    readonly cup: Cup,
    readonly number: number,
    readonly code: string,
  ) {}

  get works() {
    return (
      !this.replaced && [...this.seenBy].every((each) => !each.gone && this.pad.organisers.includes(each))
    );
  }

  get tableInPlay() {
    return this.cup.inPlay
      .filter(({ number }) => number === this.number)
      .toSorted((a, b) => b.round - a.round)[0];
  }
}

export const cardOf = (pad: Pad, cup: Cup, number: number) =>
  pad.cards.findLast((card) => card.cup === cup && card.number === number);

export const clubTablesInPlay = (pad: Pad) =>
  pad.cups.flatMap((cup) => (cup.host ? [] : cup.inPlay.map((table) => ({ cup, ...table }))));

export function scoresAt(pad: Pad, phone: Person, { cup, number }: { cup: Cup; number: number }) {
  const card = cardOf(pad, cup, number);
  return card !== undefined && card.works && card.scorers.has(phone);
}
