import { useState, type ReactElement } from 'react';
import { useChanges } from '../../api/use-changes.js';
import { useRead } from '../../api/use-read.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';
import { Bracket } from './bracket.js';
import type { Pairing, Tournament } from './documents.js';
import { PairingCard } from './pairing-card.js';
import { readPairings } from './read-tournament.js';

/** A knockout's whole bracket, or else one round. */
export function Pairings({ tournament }: { readonly tournament: Tournament }): ReactElement {
  const { id, bracket, currentPairings, realDice, organisedByMe } = tournament;
  const [chosen, setChosen] = useState<number | null>(null);
  const round = chosen ?? tournament.round;
  const isEarlier = round !== tournament.round;
  const { data, error, mutate } = useRead(isEarlier && ['pairings', id, round], () =>
    readPairings(id, round),
  );
  useChanges(isEarlier ? id : null, () => void mutate());
  const pairings = isEarlier ? data : currentPairings.filter((pairing) => pairing.round === round);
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
      {bracket ? (
        <Bracket tournament={tournament} pairings={bracket} card={card} />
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
          <ol className="pairings">{pairings?.map(card)}</ol>
        </>
      )}
    </section>
  );
}
