import { isTakenOff, tallyOf, turnsOn, type Game, type SheetTurn } from '@rollbook/game';
import { list } from '@rollbook/messages';
import { diceGameOf } from '@rollbook/rules';
import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import { rich, t } from '../../ui/words.js';
import { needsOf } from './needs.js';

interface Props {
  readonly game: Game;
  readonly labels: readonly string[];
  /** The number of the turn that is being corrected. */
  readonly chosen: number | undefined;
  /** Null for someone who cannot correct a turn. */
  readonly onChoose: ((turn: SheetTurn) => void) | null;
}

type SheetCell = SheetTurn & { readonly penalty: number };

/** Each seat's turns, with what each cost in a penalty. */
function columnsOf({ sheet, seats, setup }: Game): SheetCell[][] {
  const turns = turnsOn(sheet);
  return seats.map((_, seat) => {
    const own = turns.filter((turn) => turn.seat === seat);
    const { penalties } = tallyOf(setup.rules, own);
    return own.map((turn, index) => ({ ...turn, penalty: penalties[index]! }));
  });
}

function Written({
  entry: { points, was, penalty, bumped },
  labels,
}: {
  readonly entry: SheetCell;
  readonly labels: readonly string[];
}): ReactElement {
  return (
    <>
      {was !== null && was !== points && (
        <s>
          {rich('<unseen>was </unseen>{points}', {
            unseen: (inside) => <span className="unseen">{inside}</span>,
            points: was || t('bust'),
          })}{' '}
        </s>
      )}
      {points > 0 ? <b>{points}</b> : <span className="muted">{t('bust')}</span>}
      {penalty > 0 && <small className="problem"> −{penalty}</small>}
      {bumped.length > 0 && (
        <small>
          {' '}
          {t('bumps {names}', {
            names: list(
              'comma',
              bumped.map((seat) => labels[seat]),
            ),
          })}
        </small>
      )}
    </>
  );
}

/** A column for each player and a row for each round, with the totals on top. */
export function SheetTable({ game, labels, chosen, onChoose }: Props): ReactElement {
  const { rules } = game.setup;
  const penalty = diceGameOf(rules).penalty(rules);
  const turn = game.phase === 'PLAYING' ? game.turn : null;
  const columns = columnsOf(game).map((entries) => new Map(entries.map((entry) => [entry.round, entry])));
  const rounds = turn?.round ?? Math.max(1, ...columns.flatMap((column) => [...column.keys()]));
  const shown = game.seats.flatMap((state, seat) => (isTakenOff(game, seat) ? [] : { ...state, seat }));
  const digits = Math.max(4, ...game.seats.map(({ score }) => String(score).length));
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // scrollIntoView would move the whole page, and the keypad with it.
    const pane = frame.current!;
    const column = pane.querySelector<HTMLElement>('th[aria-current], th[data-won]');
    const left = column ? column.offsetLeft - (pane.clientWidth - column.offsetWidth) / 2 : 0;
    pane.scrollTo({ left, top: pane.scrollHeight });
  }, [turn?.number, turn?.seat]);

  return (
    <div ref={frame} className="score-pane card" role="region" aria-label={t('Score sheet')} tabIndex={0}>
      <table style={{ '--seats': shown.length, '--digits': digits } as CSSProperties}>
        <thead>
          <tr>
            <td>
              {shown.length > 4 && (
                <span className="swipe" aria-hidden>
                  ↔
                </span>
              )}
            </td>
            {shown.map(({ seat, score, strikes, entered, out }) => (
              <th
                key={seat}
                scope="col"
                aria-current={seat === turn?.seat || undefined}
                data-won={(game.phase === 'FINISHED' && game.winner === seat) || undefined}
                data-out={out || undefined}
              >
                <bdi>{labels[seat]}</bdi>
                <strong>{score}</strong>
                <small>{needsOf(game, seat)}</small>
                {turn && !out && !entered && rules.opening > 0 && (
                  <small>{t('{points} to enter', { points: rules.opening })}</small>
                )}
                {turn && !out && strikes > 0 && (
                  <small className="problem">
                    {t('{strikes} of {most} strikes', { strikes, most: penalty?.after ?? '' })}
                  </small>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: rounds }, (_, index) => index + 1).map((round) => (
            <tr key={round}>
              <th scope="row">{round}</th>
              {shown.map(({ seat }) => {
                const entry = columns[seat]!.get(round);
                const written = entry && <Written entry={entry} labels={labels} />;
                return (
                  <td key={seat} data-due={(seat === turn?.seat && round === turn.round) || undefined}>
                    {entry && onChoose ? (
                      <button
                        aria-pressed={entry.number === chosen}
                        title={t('Correct this turn')}
                        onClick={({ detail }) => detail < 2 && onChoose(entry)}
                      >
                        {written}
                      </button>
                    ) : (
                      written
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
