import type { Message } from '@rollbook/messages';
import type { AuditInWords, GameRecord, Trust, UncheckedRecord } from '@rollbook/record';
import type { Analysis } from '@rollbook/strategy';

export interface Job {
  /** A file goes as its bytes, which must hold a record: its JSON may be nested too deeply to be cloned. */
  readonly source: UncheckedRecord | Uint8Array;
  readonly trust: Trust;
}

/** What there is to say of a game's analysis. NONE is a game that has not ended, or never began. */
export type AnalysisState =
  | { readonly state: 'NONE' | 'WORKING' }
  | { readonly state: 'FAILED'; readonly problem: Message; readonly passing: boolean }
  | { readonly state: 'PARTLY'; readonly analysis: Analysis; readonly done: number }
  | { readonly state: 'READY'; readonly analysis: Analysis };

export interface Examination {
  /** How many of the leading events have the right shape. */
  readonly sound: number;
  readonly names: GameRecord['names'];
  /** Its `bots` is PENDING while a table is on its way. */
  readonly audit: AuditInWords;
  readonly analysisState: AnalysisState;
}

/** The next part of the analysis, and the share of the game that is done with it. */
export interface Part {
  readonly part: Analysis;
  readonly done: number;
}

/** The first report on a job is whole, and each later one amends it. */
export type WorkerReport = Partial<Examination> | Part;

export type Examine = (job: Job, report: (news: WorkerReport) => unknown) => Promise<void>;
