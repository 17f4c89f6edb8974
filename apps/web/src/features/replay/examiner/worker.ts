import type { Setup } from '@rollbook/game';
import { msg, type Message } from '@rollbook/messages';
import {
  auditInWords,
  readRecord,
  salvage,
  type AuditInWords,
  type GameRecord,
  type UncheckedRecord,
} from '@rollbook/record';
import { analyseInParts, NO_TABLES, strategiesWith, tableFor, type Tables } from '@rollbook/strategy';
import { expose } from 'comlink';
import { fetchTable } from '../../../api/solved-tables.js';
import type { Examine, Job, WorkerReport, AnalysisState } from './messages.js';

const failed = (problem: Message, passing = false): AnalysisState => ({ state: 'FAILED', problem, passing });

function prospectOf({ finished, rules }: AuditInWords, { events }: GameRecord): AnalysisState {
  if (!finished || !events.some(({ type }) => type === 'TurnStarted')) return { state: 'NONE' };
  return rules === 'PASSED'
    ? { state: 'WORKING' }
    : failed(msg('This game breaks its own rules, so it cannot be analysed. Its audit has the details.'));
}

/** In events. A usual game is one part. */
const PART = 2000;

function* analysisOf({ events }: GameRecord, tables: Tables | null): Generator<WorkerReport, void, void> {
  if (!tables)
    return yield {
      analysisState: failed(msg('The solved table for these rules could not be loaded.'), true),
    };
  try {
    let through = 0;
    for (const part of analyseInParts(events, tables, PART))
      yield { part, done: (through += PART) / events.length };
  } catch (error) {
    yield {
      analysisState: failed(
        msg('This game could not be analysed: {reason}', { reason: (error as Error).message }),
      ),
    };
  }
}

/** The first report waits for no table, so that the replay can begin. */
async function examine({ source, trust }: Job, report: (news: WorkerReport) => unknown): Promise<void> {
  const record =
    source instanceof Uint8Array ? (readRecord(source) as { record: UncheckedRecord }).record : source;
  const salvaged = salvage(record);
  const setup = salvaged.events[0]?.data as Setup | undefined;
  const table = setup && tableFor(setup.rules, setup.seats.length);
  const botsWait = table !== undefined && setup!.seats.some(({ level }) => level === 'MASTER');

  const first = auditInWords(record, trust, botsWait ? undefined : strategiesWith(NO_TABLES));
  const analysisState = prospectOf(first, salvaged);
  await report({
    sound: salvaged.events.length,
    names: salvaged.names,
    audit: botsWait ? { ...first, bots: 'PENDING' } : first,
    analysisState,
  });
  if (!botsWait && analysisState.state !== 'WORKING') return;

  const tables = table ? await fetchTable(table) : NO_TABLES;
  if (botsWait) await report({ audit: tables ? auditInWords(record, trust, strategiesWith(tables)) : first });
  if (analysisState.state === 'WORKING') for (const news of analysisOf(salvaged, tables)) await report(news);
}

expose(examine satisfies Examine);
