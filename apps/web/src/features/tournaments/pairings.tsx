import { useState, type ReactElement } from 'react';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';
import { Bracket } from './bracket.js';
import type { Pairing, Tournament } from './documents.js';
import { PairingCard } from './pairing-card.js';
import { usePairings } from './use-pairings.js';

/** A knockout's whole bracket, or else one round. */
export function Pairings({ tournament }: { readonly tournament: Tournament }): ReactElement {
  const { id, format, realDice, organisedByMe } = tournament;
  const [chosen, setChosen] = useState<number | null>(null);
  const round = format === 'KNOCKOUT' ? null : (chosen ?? tournament.round);
  const current = round === tournament.round;
  const { data: other, error, mutate } = usePairings(id, round, !current);
  const { currentPairings } = tournament;
  // The latest ones come with the tournament, so that the bracket never lags behind its champion.
  const latest = (was: Pairing): Pairing =>
    currentPairings.find((pairing) => pairing.round === was.round && pairing.table === was.table) ?? was;
  const data = current ? currentPairings.filter((pairing) => pairing.round === round) : other?.map(latest);
  const rounds = Array.from({ length: tournament.round }, (_, index) => index + 1);
  const card = (pairing: Pairing): ReactElement => (
    <PairingCard
      key={pairing.table}
      pairing={pairing}
      realDice={realDice}
      keepsScore={realDice && organisedByMe}
    />
  );
  return (
    <section className="stack" aria-label={t('Pairings')}>
      <Problem error={error} onRetry={mutate} />
      {round === null ? (
        <Bracket tournament={tournament} pairings={data} card={card} />
      ) : (
        <>
          <select
            aria-label={t('Round')}
            value={round}
            onChange={({ target }) => setChosen(+target.value === tournament.round ? null : +target.value)}
          >
            {rounds.map((number) => (
              <option key={number} value={number}>
                {t('Round {round} of {rounds}', { round: number, rounds: tournament.roundCount! })}
              </option>
            ))}
          </select>
          <ol className="pairings">{data?.map(card)}</ol>
        </>
      )}
    </section>
  );
}
