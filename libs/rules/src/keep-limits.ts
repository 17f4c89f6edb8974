import { msg } from '@rollbook/messages';
import type { Objection } from './catalogue.js';
import type { BustCause, CommonRules, Judgement, SeatScore } from './dice-game.js';
import { isExact } from './endings.js';

/** The points that a keep must lie between: at least an opening made in one throw, at most the way to an exact target. */
export interface KeepLimits {
  readonly least: number;
  readonly most: number;
}

/** Null where any keep will do. `points` are those of the turn so far. */
export function keepLimits(rules: CommonRules, seat: SeatScore, points: number): KeepLimits | null {
  const least = rules.openingThrow && !seat.entered ? rules.opening : 0;
  const most = isExact(rules) ? rules.target - seat.score - points : Infinity;
  return least > 0 || most < Infinity ? { least, most } : null;
}

export function objectToPoints({ least, most }: KeepLimits, points: number): Objection | null {
  if (points < least) {
    const message = msg('To enter you must keep {least} from this throw, and those dice make {points}.', {
      least,
      points,
    });
    return { rule: 'keep.below-opening', message };
  }
  if (points <= most) return null;
  const message = msg('Those dice make {points}, and you are only {most} from the target. Keep less.', {
    points,
    most,
  });
  return { rule: 'keep.past-target', message };
}

/** Without the keeps that the limits forbid. A throw that has no other is a bust. */
export function withinLimits(judgement: Judgement, limits: KeepLimits): Judgement {
  if (judgement.outcome !== 'KEEP') return judgement;
  const keeps = judgement.keeps.filter(({ points }) => points >= limits.least && points <= limits.most);
  if (keeps.length > 0) return { outcome: 'KEEP', keeps };
  const { least, most } = limits;
  const cause: BustCause =
    judgement.keeps[0]!.points < least
      ? { rule: 'keep.below-opening', words: msg('no keep makes the {least} needed to enter', { least }) }
      : {
          rule: 'keep.past-target',
          words:
            most > 0
              ? msg('no keep fits the {most} left to the target', { most })
              : msg('any keep would pass the target'),
        };
  return { outcome: 'BUST', cause };
}
