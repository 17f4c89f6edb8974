import type { ReactElement } from 'react';
import { figure, t } from '../../../ui/words.js';
import type { Pairing } from '../documents.js';
import { BoardName } from './board-name.js';
import { useTotals } from './use-totals.js';

export function BoardTable({
  pairing,
  round,
}: {
  readonly pairing: Pairing;
  readonly round: number;
}): ReactElement {
  const { table, players, decided, winner, scores, gameId } = pairing;
  const live = useTotals(decided ? null : gameId);
  const totals = live?.seats.map(({ score }) => score) ?? scores;
  const bye = players.length === 1;
  return (
    <li className="board-table" data-decided={decided || undefined}>
      <h2>
        {bye
          ? t('Bye')
          : pairing.round === round
            ? t('Table {table}', { table })
            : t('Round {round}, table {table}', { round: pairing.round, table })}
        {decided && !bye && <small>{winner === null ? t('No result') : t('Finished')}</small>}
      </h2>
      {players.map(({ id, name }, seat) => (
        <p
          key={id}
          data-won={(seat === winner && !bye) || undefined}
          aria-current={seat === live?.turn?.seat}
        >
          <BoardName name={name} />
          {totals[seat] !== undefined && <b>{figure(totals[seat])}</b>}
        </p>
      ))}
    </li>
  );
}
