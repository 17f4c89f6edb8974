import type { ReactElement } from 'react';
import { seatColour } from '../../ui/seat-colour.js';
import { dayText, t } from '../../ui/words.js';
import type { History } from './documents.js';

/** There are as many colours. */
const MAX_LINES = 8;
const [WIDTH, HEIGHT, MARGIN] = [320, 130, 22];

/** The leading members' wins, game by game. */
export function SeasonChart({ times, progress }: Pick<History, 'times' | 'progress'>): ReactElement {
  const winsOf = ({ wins }: History['progress'][number]): number => wins.at(-1)!;
  const lines = progress.toSorted((a, b) => winsOf(b) - winsOf(a)).slice(0, MAX_LINES);
  const most = Math.max(1, ...lines.map(winsOf));
  const x = (game: number): number => MARGIN + (game / times.length) * (WIDTH - MARGIN - 4);
  // Each line is set off a little, or level members would hide each other.
  const y = (wins: number, line = 0): number =>
    HEIGHT - MARGIN - (wins / most) * (HEIGHT - MARGIN - 8) + line;
  const [first = '', last = ''] = [times[0], times.at(-1)].map((time) => time && dayText(time));
  return (
    <figure className="season-chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t('Wins from {first} to {last}', { first, last })}
      >
        {[0, most].map((wins) => (
          <text key={wins} x={MARGIN - 5} y={y(wins) + 3} textAnchor="end">
            {wins}
          </text>
        ))}
        <text x={MARGIN} y={HEIGHT - 2}>
          {first}
        </text>
        <text x={WIDTH - 4} y={HEIGHT - 2} textAnchor="end">
          {last}
        </text>
        {lines.map(({ member, wins }, line) => (
          <polyline
            key={member.id}
            stroke={`var(${seatColour(line)})`}
            points={[0, ...wins].map((count, game) => `${x(game)},${y(count, line)}`).join(' ')}
          />
        ))}
      </svg>
      <figcaption>
        {lines.map((each, line) => (
          <span key={each.member.id}>
            <i style={{ background: `var(${seatColour(line)})` }} /> <bdi>{each.member.name}</bdi> (
            {winsOf(each)})
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
