import { GameMemory, playerMessage, type Memory } from '@rollbook/client';
import { english, msg } from '@rollbook/messages';
import {
  fieldsOf,
  replay,
  type AuditInWords,
  type Frame,
  type GameRecord,
  type RecordedEvent,
  type UncheckedRecord,
} from '@rollbook/record';
import { storage } from '../../api/storage.js';
import { examine } from './examiner/examiner.js';
import type { Examination, AnalysisState } from './examiner/messages.js';

/** A record from anywhere, replayed as far as it can be, audited and analysed. */
export interface Review {
  readonly record: UncheckedRecord;
  readonly names: GameRecord['names'];
  /** The frame of version N is at N - 1. Empty if the very first event is damaged. */
  readonly frames: readonly Frame[];
  readonly audit: AuditInWords;
  readonly analysisState: AnalysisState;
  /** Audits and analyses it again, for when a table could not be loaded. */
  readonly retry: () => void;
  /** Whether this browser kept hashes that the record must match. */
  readonly witnessed: boolean;
  /** The latest version that this browser saw in play; 0 if none. */
  readonly seenThrough: number;
  /** Null for a game that this server holds. */
  readonly fileName: string | null;
}

interface RecordSource {
  readonly fileName: string | null;
  /** Read before the record is, since another tab may see the game move on meanwhile. */
  readonly memory: Memory;
  /** Given for the server's own games only: a file may honestly come from another server. */
  readonly keys?: readonly string[];
  /** The file that the record was read from. */
  readonly bytes?: Uint8Array;
}

export const memoryOf = (gameId: string): Memory => new GameMemory(storage, gameId).read();

function checkCommitment(
  verdicts: AuditInWords,
  [first]: readonly Frame[],
  kept: string | null | undefined,
): AuditInWords {
  const recorded = first?.game.setup.commitment;
  if (kept === undefined || recorded === undefined || kept === recorded) return verdicts;
  const finding = {
    check: 'DICE',
    version: 1,
    rule: 'record.kept-hash',
    // Findings are in English, like the audit's own.
    message: english(msg('The commitment to the dice is not the one that you saw in play.')),
    recorded,
    expected: kept,
  } as const;
  return { ...verdicts, verdict: 'FAILED', dice: 'FAILED', findings: [finding, ...verdicts.findings] };
}

/** Well-formed events, numbered by their place as the audit numbers them. */
const numbered = (events: readonly unknown[]): RecordedEvent[] =>
  events.map((event, index) => ({ ...(event as RecordedEvent), version: index + 1 }));

/** Calls `show` as soon as the game can be replayed, and again as the bots' verdict and the analysis come in. */
export async function review(
  record: UncheckedRecord,
  { fileName, memory, keys, bytes }: RecordSource,
  show: (review: Review) => void,
): Promise<void> {
  const { seen: kept = [], commitment } = memory;
  // A file that was saved in mid-play makes no claim about what came later. A server, or an ending, does.
  const savedEarly =
    fileName !== null && !record.events.some((event) => fieldsOf(event).type === 'GameEnded');
  const seen = savedEarly ? kept.filter(({ version }) => version <= record.events.length) : kept;
  const job = { source: bytes ?? record, trust: { seen, keys } };
  let shown = null as Review | null;

  function onNews({ sound, names, audit, analysisState }: Examination): void {
    const frames = shown?.frames ?? replay(numbered(record.events.slice(0, sound)), names);
    shown = {
      record,
      names: shown?.names ?? names,
      frames,
      audit: checkCommitment(audit, frames, commitment),
      analysisState,
      retry: () => void run(),
      witnessed: seen.length > 0,
      seenThrough: kept.at(-1)?.version ?? 0,
      fileName,
    };
    show(shown);
  }

  /** Once the replay is on show, a failure takes away only what had not yet come. */
  function onFailure(error: Error): void {
    if (!shown) throw error;
    const { audit, analysisState } = shown;
    show({
      ...shown,
      audit: audit.bots === 'PENDING' ? { ...audit, bots: 'NOT_CHECKED' } : audit,
      analysisState:
        analysisState.state === 'NONE'
          ? analysisState
          : { state: 'FAILED', problem: playerMessage(error), passing: true },
    });
  }

  const run = (): Promise<void> => examine(job, onNews).catch(onFailure);
  await run();
}

/** The step that shows a version. Findings may point before the first event, or past the last sound one. */
export function nearestStep(version: number, last: number): number {
  return Math.min(Math.max(version, 1), last);
}
