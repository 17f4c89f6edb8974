import { objectTo, resignedSinceMove, type Game } from '@rollbook/game';
import { isRuleId, ruleOf } from '@rollbook/rules';
import type { Refusal } from '../format.js';
import { fieldsOf, type UncheckedRecord } from '../read-record.js';
import { REFUSAL_SHAPE } from '../shapes.js';
import { quote, type Findings } from './findings.js';

const MOVES = {
  roll: 'roll',
  setAside: 'keep',
  bank: 'bank',
  undo: 'undo',
  resign: 'resignation',
  scoreTurn: 'stated turn',
  correctTurn: 'correction',
  returnSeat: 'return',
  endGame: 'ending',
};

const nameOf = (rule: string): string => quote(isRuleId(rule) ? ruleOf(rule).name : rule);

/** Each recorded refusal must really have been illegal at its version, under the rule that it cites. */
export class RefusalsCheck {
  readonly wellFormed: Refusal[] = [];
  private readonly unjudged = new Map<number, Refusal[]>();

  constructor(
    { refusals = [] }: UncheckedRecord,
    private readonly findings: Findings,
  ) {
    if (!Array.isArray(refusals)) findings.add(0, 'record.shape', 'The refusals are not a list.', refusals);
    for (const entry of Array.isArray(refusals) ? (refusals as unknown[]) : []) {
      const { data: refusal } = REFUSAL_SHAPE.safeParse(entry);
      if (!refusal) {
        const { version } = fieldsOf(entry);
        findings.add(
          typeof version === 'number' ? version | 0 : 0,
          'record.shape',
          'A refusal is malformed.',
          entry,
        );
        continue;
      }
      this.wellFormed.push(refusal);
      const others = this.unjudged.get(refusal.version) ?? [];
      others.push(refusal);
      this.unjudged.set(refusal.version, others);
    }
  }

  judgeAt(game: Game): void {
    for (const { seat, move, rule, version } of this.unjudged.get(game.version) ?? []) {
      const broken = objectTo(game, { ...move, seat }).map((objection) => objection.rule);
      // The first release let no undo pass another seat's resignation.
      if (move.type === 'undo' && resignedSinceMove(game).length > 0) broken.push('undo.latest-move');
      const refused = `Seat ${seat + 1}'s ${MOVES[move.type]} was refused under ${nameOf(rule)}`;
      if (seat >= game.seats.length)
        this.findings.add(version, 'record.refusal', `${refused}, but there is no such seat.`, seat);
      else if (broken.length === 0)
        this.findings.add(version, 'record.refusal', `${refused}, but it was legal.`, rule);
      else if (!broken.some((id) => id === rule)) {
        this.findings.add(
          version,
          'record.refusal',
          `${refused}, but the rule that it broke is ${nameOf(broken[0]!)}.`,
          rule,
          broken[0],
        );
      }
    }
    this.unjudged.delete(game.version);
  }

  /** Call once the whole game has been judged. */
  reportStrays(): void {
    for (const version of this.unjudged.keys()) {
      this.findings.add(
        version,
        'record.refusal',
        `A move was refused after event ${version}, where the game never stood.`,
        version,
      );
    }
  }
}
