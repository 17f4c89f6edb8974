import { isUnreadable, openSqlite, type Database } from '@rollbook/event-store';
import { AgreementCheck, listedAsFinished, ReadModels, type Agreement } from '@rollbook/read-models';
import { audit, tooNew, type Trust } from '@rollbook/record';
import { SHIPPED_STRATEGIES } from '@rollbook/tables';
import { readStoredRecord } from '../../games/offline.js';
import type { Storage } from '../../platform/offline.js';
import { pagesThrough } from '../read-log.js';
import { FaceCounts, type DieTest } from './face-counts.js';
import { FoundGames } from './found-games.js';
import { signedByOneOf } from './own-signatures.js';
import { judged, Totals, unjudged, type GameVerdict, type RuleTotal } from './verdicts.js';

export interface StoreSummary {
  /** INCOMPLETE: nothing failed, but some games are too new to judge. */
  readonly verdict: 'PASSED' | 'FAILED' | 'INCOMPLETE';
  readonly totals: Totals['games'];
  readonly log: { readonly events: number; readonly problems: readonly string[] };
  readonly rules: readonly RuleTotal[];
  readonly readModels: readonly Agreement[];
  readonly dice: readonly DieTest[];
}

export interface AuditListener {
  /** While the log is read: how much has been found so far. */
  reading(events: number, games: number): void;
  /** Awaited, so that a slow reader holds the audit back and nothing piles up. */
  judged(game: GameVerdict): Promise<void>;
}

const MAX_PROBLEMS = 100;

type LogSurvey = Pick<StoreSummary, 'log' | 'readModels'>;

/** One pass over the log finds the games and replays every projection. */
async function surveyLog(
  { store, readModels }: Storage,
  scratch: Database,
  found: FoundGames,
  listener: AuditListener,
): Promise<LogSurvey> {
  const replayed = await ReadModels.open(store, scratch);
  const checks: AgreementCheck[] = [];
  for (const { projection } of readModels.projectors)
    checks.push(await AgreementCheck.begin(projection, readModels, replayed));
  let events = 0;
  const problems: string[] = [];
  for await (const page of pagesThrough(store, await store.endOfLog())) {
    for (const { stream, version, data, meta } of page) {
      if ([data, meta].some(isUnreadable) && problems.length < MAX_PROBLEMS)
        problems.push(`Event ${version} of ${stream} is not stored as a JSON object.`);
    }
    await found.add(page);
    for (const check of checks) await check.replay(page);
    listener.reading((events += page.length), found.count);
  }
  return { log: { events, problems }, readModels: await Promise.all(checks.map((check) => check.finish())) };
}

class Judge {
  readonly totals = new Totals();
  readonly faces = new FaceCounts();
  private readonly trust: Trust;

  constructor(
    private readonly storage: Storage,
    keys: readonly string[],
  ) {
    this.trust = { keys, vouchesFor: signedByOneOf(keys) };
  }

  async judge(gameId: string): Promise<GameVerdict> {
    const { store, readModels } = this.storage;
    // Asked first, so that a game that ends meanwhile does not seem cut off. Damaged tables are reported apart.
    const finished = await readModels.query((db) => listedAsFinished(db, gameId)).catch(() => false);
    const record = await readStoredRecord(store, gameId);
    const upgrade = tooNew(record);
    const result = audit(record, { ...this.trust, finished }, SHIPPED_STRATEGIES);
    // The chain means the same under any rules, so a claim to newer ones cannot hide an edit.
    if (upgrade !== null && result.chain === 'PASSED') return unjudged(gameId, 'TOO_NEW', upgrade);
    this.totals.addRules(result);
    this.faces.add(record);
    return judged(gameId, record.events.length, result);
  }
}

/** Audits a whole store, holding one page of the log or one game at a time. Others may write meanwhile. */
export async function auditStore(
  storage: Storage,
  keys: readonly string[],
  listener: AuditListener,
): Promise<StoreSummary> {
  // With no name, SQLite makes a temporary file that goes with the process, however that ends.
  const scratch = openSqlite('');
  try {
    const found = await FoundGames.open(scratch);
    const { log, readModels } = await surveyLog(storage, scratch, found, listener);
    // Damaged tables are reported apart.
    await found.addListed(storage.readModels).catch(() => undefined);
    const judge = new Judge(storage, keys);
    for await (const gameId of found.ids()) {
      const game = await judge.judge(gameId);
      judge.totals.addVerdict(game);
      await listener.judged(game);
    }
    const [totals, dice] = [judge.totals.games, judge.faces.tests()];
    const failed =
      totals.failed > 0 ||
      log.problems.length > 0 ||
      readModels.some(({ agrees }) => !agrees) ||
      dice.some(({ verdict }) => verdict === 'FAILED');
    const verdict = failed ? 'FAILED' : totals.tooNew > 0 ? 'INCOMPLETE' : 'PASSED';
    return { verdict, totals, log, rules: judge.totals.rules(), readModels, dice };
  } finally {
    await scratch.db.destroy();
  }
}
