import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { spectator } from '../api/client.js';
import { useMe } from '../api/use-me.js';
import { useRead } from '../api/use-read.js';
import { Problem } from '../shell/problem.js';
import { figure } from '../shell/words.js';
import { PAIRINGS, REFRESH_MS, type Pairing, type Tournament } from './documents.js';

const FORFEITS: Readonly<Partial<Record<string, string>>> = {
  TIMED_OUT: 'Won on time',
  RESIGNED: 'Won by resignation',
};

function PairingCard({
  pairing,
  keepsScore,
}: {
  readonly pairing: Pairing;
  readonly keepsScore: boolean;
}): ReactElement {
  const me = useMe();
  const { players, winner, scores, gameId, decided, endReason } = pairing;
  const step = keepsScore ? 'Keep score' : players.some(({ id }) => id === me?.id) ? 'Play' : 'Watch';
  return (
    <li className="pairing card">
      {players.map(({ id, name }, seat) => (
        <p key={id} className="spread">
          <bdi className={decided && seat !== winner ? 'muted' : undefined}>{name}</bdi>
          <span>
            {seat === winner && players.length > 1 && <span className="badge">Won</span>}{' '}
            {scores[seat] !== undefined && figure(scores[seat])}
          </span>
        </p>
      ))}
      {FORFEITS[endReason ?? ''] && <p className="muted">{FORFEITS[endReason!]}</p>}
      {gameId ? (
        <Link href={`/games/${gameId}${decided && !keepsScore ? '/replay' : ''}`}>
          {decided ? (keepsScore ? 'Score sheet' : 'Replay') : `In play: ${step}`}
        </Link>
      ) : (
        <small className="muted">
          {players.length === 1 ? 'Bye' : decided ? 'By withdrawal' : 'Starting…'}
        </small>
      )}
    </li>
  );
}

/** A knockout's whole bracket, or else one round. */
export function Pairings({ tournament }: { readonly tournament: Tournament }): ReactElement {
  const me = useMe();
  const { id, format, status, realDice, organiser } = tournament;
  const [chosen, setChosen] = useState<number | null>(null);
  const round = format === 'KNOCKOUT' ? null : (chosen ?? tournament.round);
  const { data, error, mutate } = useRead(
    ['pairings', id, round, tournament.round, status],
    () => spectator.request(PAIRINGS, { id, round }),
    { refreshInterval: status === 'PLAYING' ? REFRESH_MS : 0, keepPreviousData: true },
  );
  const pairings = data?.tournament?.pairings ?? [];
  const rounds = Array.from({ length: tournament.round }, (_, index) => index + 1);
  const toCome = Array.from(
    { length: (tournament.roundCount ?? 0) - tournament.round },
    (_, index) => tournament.round + index + 1,
  );
  const heading = (number: number): ReactElement => (
    <h2>{number === tournament.roundCount ? 'Final' : `Round ${number}`}</h2>
  );
  const latest = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const column = latest.current;
    column?.parentElement!.scrollTo({ left: column.offsetLeft - column.parentElement!.offsetLeft });
  }, [tournament.round]);
  const list = (shown: readonly Pairing[]): ReactElement => (
    <ol className="pairings">
      {shown.map((pairing) => (
        <PairingCard key={pairing.table} pairing={pairing} keepsScore={realDice && organiser.id === me?.id} />
      ))}
    </ol>
  );
  return (
    <section className="stack" aria-label="Pairings">
      <Problem error={error} onRetry={mutate} />
      {round === null ? (
        <div className="bracket" role="group" aria-label="Bracket" tabIndex={0}>
          {rounds.map((number) => (
            <div key={number} ref={number === tournament.round ? latest : undefined}>
              {heading(number)}
              {list(pairings.filter((pairing) => pairing.round === number))}
            </div>
          ))}
          {toCome.map((number) => (
            <div key={number}>
              {heading(number)}
              <ol className="pairings">
                {Array.from({ length: 2 ** (tournament.roundCount! - number) }, (_, table) => (
                  <li key={table} className="pairing card muted">
                    The winners of games {2 * table + 1} and {2 * table + 2} of round {number - 1}
                  </li>
                ))}
              </ol>
            </div>
          ))}
        </div>
      ) : (
        <>
          <select
            aria-label="Round"
            value={round}
            onChange={({ target }) => setChosen(+target.value === tournament.round ? null : +target.value)}
          >
            {rounds.map((number) => (
              <option key={number} value={number}>
                Round {number} of {tournament.roundCount}
              </option>
            ))}
          </select>
          {list(pairings)}
        </>
      )}
    </section>
  );
}
