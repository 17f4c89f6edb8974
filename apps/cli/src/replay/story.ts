import { seatLabels } from '@rollbook/game';
import { english } from '@rollbook/messages';
import {
  audit,
  replay,
  salvage,
  type Audit,
  type Frame,
  type Refusal,
  type UncheckedRecord,
} from '@rollbook/record';
import { isRuleId, ruleOf } from '@rollbook/rules';
import { analyse, type Analysis } from '@rollbook/strategy';
import { SHIPPED_STRATEGIES, shippedTable } from '@rollbook/tables';
import { paragraph } from '../terminal/text.js';
import { counted, findingLines, showVerdict, uncheckedRemark } from '../terminal/verdicts.js';
import { gradeLines, summaryLines } from './review.js';

const ruleName = (id: string): string => (isRuleId(id) ? ruleOf(id).name : id);

/** As much of a record as can be shown, with its audit. */
export class Story {
  readonly id: string;
  readonly frames: readonly Frame[];
  readonly labels: readonly string[];
  private readonly refusals: readonly Refusal[];
  private readonly audit: Audit;
  private readonly analysis: Analysis | null;

  constructor(record: UncheckedRecord) {
    const { events, names, refusals } = salvage(record);
    if (events.length === 0)
      throw new Error('No event of this record can be read. Run rollbook verify to see why.');
    this.id = record.gameId.slice(0, 64);
    this.frames = replay(events, names);
    this.labels = seatLabels(names);
    this.refusals = refusals;
    this.audit = audit(record, {}, SHIPPED_STRATEGIES);
    const { phase, starter } = this.frames.at(-1)!.game;
    const played = phase === 'FINISHED' && starter !== null && this.audit.rules === 'PASSED';
    this.analysis = played ? analyse(events, shippedTable) : null;
  }

  /** Each seat's luck and cost. Empty unless the game is over and kept to its rules. */
  get summary(): string[] {
    return this.analysis ? summaryLines(this.analysis, this.labels) : [];
  }

  /** The versions of the graded choices. */
  get slips(): number[] {
    return this.analysis?.steps.flatMap(({ version, decision }) => (decision?.grade ? version : [])) ?? [];
  }

  get verdict(): string {
    const { findings } = this.audit;
    const found =
      findings.length > 0
        ? `, ${counted(findings.length, 'finding')} from version ${findings[0]!.version}`
        : '';
    return `Audit: ${showVerdict(this.audit.verdict)}${found}${uncheckedRemark(this.audit)}`;
  }

  /** The ruling on an event, its grade, what the audit found there, and the moves refused just after it. */
  notes(version: number, indent: string): string[] {
    const { ruling } = this.frames[version - 1]!;
    const rules = ruling?.rules.map(ruleName).join(', ');
    // What is wrong beyond the readable events is told at the last of them.
    const here = (at: number): boolean => Math.min(Math.max(at, 1), this.frames.length) === version;
    return [
      ...(ruling ? paragraph(`Ruling (${rules}): ${english(ruling.words)}`, 'dim', indent) : []),
      ...(this.analysis ? gradeLines(this.analysis, version, indent) : []),
      ...this.audit.findings.filter((finding) => here(finding.version)).flatMap(findingLines),
      ...this.refusals
        .filter((refusal) => refusal.version === version)
        .flatMap(({ seat, move, rule, message }) => {
          const tried = move.type === 'setAside' ? 'keep dice' : move.type;
          const who = this.labels[seat] ?? 'Someone';
          return paragraph(
            `Refused (${ruleName(rule)}): ${who} tried to ${tried}. ${message}`,
            'yellow',
            indent,
          );
        }),
    ];
  }
}
