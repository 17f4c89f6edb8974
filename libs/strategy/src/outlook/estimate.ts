import { diceGameOf, endingOf, type Rules } from '@rollbook/rules';
import { leastBank, stepsIn } from '../solver/single-turn.js';
import { turnGraphOf } from '../solver/turn-graph.js';
import { withTurnLimits } from '../solver/turn-limits.js';
import type { SeatView } from '../view.js';
import type { Outlook, Standings } from './outlook.js';
import type { PiggybackOffer } from './race-model.js';
import { Race } from './race.js';

/** How far past the target or the leader, and how far in all, an estimate looks into a turn, in steps. */
const MARGIN = 80;
const REACH = 400;

function afterBust(rules: Rules, seat: SeatView): SeatView {
  const penalty = diceGameOf(rules).penalty(rules);
  if (!penalty) return seat;
  const charged = seat.strikes + 1 >= penalty.after;
  return charged
    ? { ...seat, strikes: 0, score: seat.score - penalty.points }
    : { ...seat, strikes: seat.strikes + 1 };
}

/** The seats after a bank has taken one of them from `was` to `total`. */
function afterBump(seats: readonly SeatView[], was: number, total: number): SeatView[] {
  return seats.map((seat) => (!seat.out && seat.score === total ? { ...seat, score: was } : seat));
}

/** Solves the turn exactly, with the worth of each way it can end estimated by the race model. */
export function estimatedOutlook(rules: Rules, solo: boolean, race = new Race(rules)): Outlook {
  const { step } = turnGraphOf(rules);
  const forgiving = diceGameOf(rules).penalty(rules)?.consecutive === true;
  const { lastTurns, knockOut } = endingOf(rules, solo ? 1 : 2);
  const offers = race.model.countsOffers && !solo;

  function worth({ seats, closer }: Standings, seat: number, now: SeatView, left?: PiggybackOffer): number {
    const reached = closer === null && now.score >= rules.target;
    if (solo) return reached ? 0 : -race.model.turnsLeft(now);
    if (reached && !lastTurns) return 1;
    const passedBy = (other: SeatView, index: number): boolean =>
      index !== seat && !other.out && other.score >= now.score + Number(rules.playOff);
    if (knockOut && closer !== null && seats.some(passedBy)) return 0;
    return race.chances({ seats: seats.with(seat, now), closer: reached ? seat : closer }, seat, left)[seat]!;
  }

  return {
    measure: solo ? 'TURNS' : 'CHANCE',
    isExact: () => false,
    stakes(standings, seat) {
      const me = standings.seats[seat]!;
      const missed = worth(standings, seat, afterBust(rules, me));
      // An opening that is made in one throw stands, though the turn goes on to bust.
      const bust = rules.openingThrow
        ? worth(standings, seat, afterBust(rules, { ...me, entered: true }))
        : missed;
      const strikes = forgiving ? 0 : me.strikes;
      const mark = Math.max(rules.target, ...standings.seats.map(({ score, out }) => (out ? 0 : score)));
      const short = stepsIn(rules, mark - me.score) + (lastTurns ? MARGIN : 0);
      const bank = (steps: number, left?: PiggybackOffer): number => {
        const score = me.score + steps * step;
        const after = rules.bump
          ? { ...standings, seats: afterBump(standings.seats, me.score, score) }
          : standings;
        return worth(after, seat, { score, entered: true, strikes, out: false }, left);
      };
      const stakes = {
        bank,
        ...(offers && { bankLeaving: (steps: number, hand: number) => bank(steps, { steps, hand }) }),
        bust,
        instantWin: solo ? 0 : 1,
        supernova: solo ? bust : 0,
        least: leastBank(rules, me.entered),
        // A last turn must be chased however far.
        enough: standings.closer === null ? Math.min(short, REACH) : short,
        moreCanHurt: lastTurns || rules.bump || offers,
      };
      return withTurnLimits(stakes, { ...standings, rules }, seat, missed);
    },
  };
}
