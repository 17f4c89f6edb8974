import { listedAsFinished } from '@rollbook/read-models';
import { audit, tooNew, type Trust } from '@rollbook/record';
import { SHIPPED_STRATEGIES } from '@rollbook/tables';
import { readStoredRecord } from '../../games/offline.js';
import type { Storage } from '../../platform/offline.js';
import { FaceCounts } from './face-counts.js';
import { signedByOneOf } from './own-signatures.js';
import type { PlayerTally } from './player-tally.js';
import { judged, Totals, unjudged, type GameVerdict } from './verdicts.js';

/** Audits stored games one at a time, and keeps their totals. With a `tally`, only that player's dice are counted. */
export class Judge {
  readonly totals = new Totals();
  readonly faces = new FaceCounts();
  private readonly trust: Trust;

  constructor(
    private readonly storage: Storage,
    keys: readonly string[],
    private readonly tally?: PlayerTally,
  ) {
    this.trust = { keys, vouchesFor: signedByOneOf(keys) };
  }

  async judge(gameId: string): Promise<GameVerdict> {
    const verdict = await this.verdictOn(gameId);
    this.totals.addVerdict(verdict);
    return verdict;
  }

  private async verdictOn(gameId: string): Promise<GameVerdict> {
    const { store, readModels } = this.storage;
    // Asked first, so that a game that ends meanwhile does not seem cut off. Damaged tables are reported apart.
    const finished = await readModels.query((db) => listedAsFinished(db, gameId)).catch(() => false);
    const record = await readStoredRecord(store, gameId);
    const upgrade = tooNew(record);
    const result = audit(record, { ...this.trust, finished }, SHIPPED_STRATEGIES);
    // The chain means the same under any rules, so a claim to newer ones cannot hide an edit.
    if (upgrade !== null && result.chain === 'PASSED') return unjudged(gameId, 'TOO_NEW', upgrade);
    this.totals.addRules(result);
    this.faces.add(record, this.tally?.add(record, result));
    return judged(gameId, record.events.length, result);
  }
}
