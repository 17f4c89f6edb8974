import { graphql } from '@rollbook/client';
import { joined, msg } from '@rollbook/messages';
import { DICE_GAMES, type GameKind } from '@rollbook/rules';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { spectator } from '../../api/client.js';
import { useRead } from '../../api/use-read.js';
import { useReread } from '../../api/use-reread.js';
import { Problem } from '../../ui/problem.js';
import { figure, nameText, rich, signed, t } from '../../ui/words.js';
import { ratingText } from './rating-text.js';

const RATING = graphql(`
  query Rating($id: ID!, $game: ID!) {
    player(id: $id) {
      rating(game: $game) {
        value
        deviation
        provisional
        games
        rank
        accuracy {
          cost
          margin
          choices
          games
          luck
          exact
        }
        history(first: 100) {
          value
          change
        }
        headToHead {
          opponent {
            id
            name
          }
          games
          wins
          losses
        }
      }
    }
  }
`);

const [WIDTH, HEIGHT, MARGIN] = [320, 100, 28];
const percent = (chance: number): string => figure(chance, { style: 'percent', minimumFractionDigits: 3 });

function RatingChart({ values }: { readonly values: readonly number[] }): ReactElement {
  const [low, high] = [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];
  const x = (game: number): number => MARGIN + (game / (values.length - 1)) * (WIDTH - MARGIN - 4);
  const y = (value: number): number => HEIGHT - 6 - ((value - low) / (high - low || 1)) * (HEIGHT - 14);
  const label = t('The rating game by game, from {first} to {last}', {
    first: Math.round(values[0]!),
    last: Math.round(values.at(-1)!),
  });
  return (
    <svg className="rating-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {[...new Set([low, high])].map((value) => (
        <text key={value} x={MARGIN - 4} y={y(value) + 3} textAnchor="end">
          {value}
        </text>
      ))}
      <polyline points={values.map((value, game) => `${x(game)},${y(value)}`).join(' ')} />
    </svg>
  );
}

/** Nothing, until the player has played a rated game. */
export function RatingPanel({
  id,
  game,
  changes,
}: {
  readonly id: string;
  readonly game: GameKind;
  readonly changes: number;
}): ReactElement {
  const { data, error, mutate } = useRead(['rating', id, game], () =>
    spectator.request(RATING, { id, game }),
  );
  useReread(changes, { error, mutate });
  const rating = data?.player?.rating;
  if (!rating) return <Problem error={error} onRetry={mutate} />;
  const { accuracy, history, headToHead, rank } = rating;
  const oldest = history.at(-1)!;
  const title = t('{game} rating', { game: msg(DICE_GAMES[game].name) });
  return (
    <section className="panel card stack" aria-label={title}>
      <h2>
        {title}: {ratingText(rating)}
      </h2>
      <p className="muted">
        {t(
          joined('space', [
            rank !== null && msg('Number {rank, number}.', { rank }),
            msg('Rated games: {count, number}.', { count: rating.games }),
            rating.provisional && msg('It is provisional until there are more recent games.'),
          ]),
        )}
      </p>
      <RatingChart
        values={[oldest.value - oldest.change, ...history.map(({ value }) => value).toReversed()]}
      />
      {accuracy && (
        <p>
          {rich(
            '<b>{exact, select, true {Accuracy} other {Accuracy, estimated}}:</b> gives away {cost} ± {margin} of the chance of winning for each choice, over the last {choices, number} choices. <b>Luck</b> in those games: {luck} wins.',
            {
              b: (inside) => <strong>{inside}</strong>,
              exact: accuracy.exact,
              cost: percent(accuracy.cost),
              margin: percent(accuracy.margin),
              choices: accuracy.choices,
              luck: signed(accuracy.luck, 1),
            },
          )}
        </p>
      )}
      <table className="ledger">
        <thead className="muted">
          <tr>
            <th>{t('Against')}</th>
            <th>{t('Games')}</th>
            <th>{t('Won–lost')}</th>
          </tr>
        </thead>
        <tbody>
          {headToHead.map(({ opponent, games, wins, losses }) => (
            <tr key={opponent.id}>
              <th scope="row">
                <Link href={`/players/${opponent.id}`}>
                  <bdi>{nameText(opponent.name)}</bdi>
                </Link>
              </th>
              <td>{games}</td>
              <td>
                {wins}–{losses}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
