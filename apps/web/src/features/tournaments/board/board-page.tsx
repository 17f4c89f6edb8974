import { useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import { Link } from 'wouter';
import { useLinkTo } from '../../../api/links.js';
import { QrImage } from '../../../ui/qr-code.js';
import { useTitle } from '../../../ui/use-title.js';
import { useWakeLock } from '../../../ui/use-wake-lock.js';
import { t } from '../../../ui/words.js';
import { ChampionsLine } from '../champions.js';
import type { Tournament } from '../documents.js';
import { meritText } from '../merit.js';
import { WithTournament } from '../with-tournament.js';
import { BoardName } from './board-name.js';
import { BoardTable } from './board-table.js';
import './board.css';
import { gridFor, pageOf, PEOPLE_ON_A_PAGE } from './layout.js';

const PAGE_MS = 12_000;
/** The width over the height of each part of a 16:9 screen. A table's lines are higher than the standings'. */
const SHAPES = { tables: 1.3, standings: 0.7, entrants: 2 };

function gridStyle(count: number, lines: number, shape: number): CSSProperties {
  const { columns, rows } = gridFor(count, lines, shape);
  return { '--columns': columns, '--rows': rows, '--lines': rows * lines } as CSSProperties;
}

function Headline({ tournament }: { readonly tournament: Tournament }): ReactElement | string {
  const { status, cancelled, round, roundCount, timeCalled, champions } = tournament;
  if (cancelled) return t('Called off');
  if (status === 'FINISHED') return <ChampionsLine players={champions} />;
  if (status === 'WAITING') return t('Starting soon');
  return timeCalled
    ? t('Round {round} of {rounds}: time, last turns', { round, rounds: roundCount! })
    : t('Round {round} of {rounds}', { round, rounds: roundCount! });
}

function Board({
  tournament,
  stale,
}: {
  readonly tournament: Tournament;
  readonly stale: boolean;
}): ReactElement {
  const { id, name, round, rankBy, standings, currentPairings: all } = tournament;
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  useTitle(name);
  useWakeLock(true);
  const link = useLinkTo()(`/tournaments/${id}`);
  const seats = Math.max(2, ...all.map(({ players }) => players.length));
  const tables = pageOf(all, Math.floor(PEOPLE_ON_A_PAGE / seats), turn);
  const lines = pageOf(standings, PEOPLE_ON_A_PAGE, turn);
  return (
    <div className="board" data-waiting={round === 0 || undefined}>
      <header>
        <h1>
          <Link href={`/tournaments/${id}`}>
            <bdi>{name}</bdi>
          </Link>
        </h1>
        <p role="status">
          {stale ? t('No connection. Trying again…') : <Headline tournament={tournament} />}
        </p>
        <small>
          <span>{t('Scan to find your table')}</span>
          {round > 0 && (
            <b>{rankBy === 'POINTS' ? t('Standings by total points') : t('Standings by wins')}</b>
          )}
        </small>
        <QrImage link={link} />
      </header>
      {round > 0 && (
        <section aria-label={t('Tables')}>
          <ol className="board-tables" style={gridStyle(tables.length, seats + 1.5, SHAPES.tables)}>
            {tables.map((pairing) => (
              <BoardTable
                key={`${pairing.round} ${pairing.table} ${pairing.gameId}`}
                pairing={pairing}
                round={round}
              />
            ))}
          </ol>
        </section>
      )}
      <section aria-label={round > 0 ? t('Standings') : t('Entrants')}>
        <ol
          className="board-standings"
          style={gridStyle(lines.length, 1, round > 0 ? SHAPES.standings : SHAPES.entrants)}
        >
          {lines.map((line) => (
            <li key={line.player.id} data-withdrawn={line.withdrawn || undefined}>
              {round > 0 && <span>{line.rank}</span>}
              <BoardName name={line.player.name} />
              {round > 0 && <b>{meritText(line.merit)}</b>}
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}

/** A tournament on one screen, for a television. */
export function BoardPage({ id }: { readonly id: string }): ReactElement {
  return (
    <WithTournament id={id}>
      {({ tournament, stale }) => <Board tournament={tournament} stale={stale} />}
    </WithTournament>
  );
}
