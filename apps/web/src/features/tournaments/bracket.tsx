import { inTables, tableSizes } from '@rollbook/game';
import { list } from '@rollbook/messages';
import type { ReactElement } from 'react';
import { t } from '../../ui/words.js';
import type { Pairing, Tournament } from './documents.js';

/** For each table of each round, the tables of the round before whose winners come to it. */
function feedersOf({ standings, tableSize, roundCount }: Tournament): number[][][] {
  const first = tableSize === 2 ? 2 ** (roundCount! - 1) : Math.ceil(standings.length / tableSize);
  const rounds: number[][][] = [Array.from({ length: first }, () => [])];
  while (rounds.length < roundCount!) {
    const tables = rounds.at(-1)!.map((_, index) => index + 1);
    rounds.push(inTables(tables, tableSizes(tables.length, tableSize)));
  }
  return rounds;
}

interface Props {
  readonly tournament: Tournament;
  readonly pairings: readonly Pairing[];
  readonly card: (pairing: Pairing) => ReactElement;
}

export function Bracket({ tournament, pairings, card }: Props): ReactElement {
  const rounds = feedersOf(tournament);
  const pairingAt = (round: number, table: number): Pairing | undefined =>
    pairings.find((pairing) => pairing.round === round && pairing.table === table);
  // A table has no pairing until its players are known, or if nobody came through to it.
  const isOpen = (round: number, table: number): boolean => {
    if (round === 1 || round > tournament.round) return true;
    return rounds[round - 1]![table - 1]!.some((feeder) => {
      const pairing = pairingAt(round - 1, feeder);
      return pairing ? !pairing.decided : isOpen(round - 1, feeder);
    });
  };
  const slot = (round: number, table: number, feeders: number[]): ReactElement => {
    const pairing = pairingAt(round, table);
    if (pairing) return card(pairing);
    const winners = t('The winners of tables {tables} of round {round}', {
      tables: list('and', feeders),
      round: round - 1,
    });
    return (
      <li key={table} className="pairing card muted">
        {round > 1 && (isOpen(round, table) ? winners : t('Nobody came through'))}
      </li>
    );
  };
  return (
    <div className="bracket" role="group" aria-label={t('Bracket')}>
      {rounds.map((tables, index) => (
        <div key={index}>
          <h2>{index === rounds.length - 1 ? t('Final') : t('Round {round}', { round: index + 1 })}</h2>
          <ol className="pairings">{tables.map((feeders, table) => slot(index + 1, table + 1, feeders))}</ol>
        </div>
      ))}
    </div>
  );
}
