import {
  useId,
  useMemo,
  useRef,
  useState,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
} from 'react';
import { t } from '../../ui/words.js';
import { scalesOf, type Figure } from './figure.js';
import { percent, Plot } from './plot.js';
import { nearestStep } from './review.js';
import './step-chart.css';

/** How near to a mark, in pixels, a click is a click on it. */
const REACH = 9;

interface Props {
  readonly title: string;
  /** Goes beside the title. */
  readonly badge?: ReactElement;
  /** Memoise it: a new figure is drawn afresh. */
  readonly figure: Figure;
  readonly version: number;
  readonly goTo: (version: number) => void;
}

/** Any quantity over a game's steps. It marks the step in view, and a click or a drag goes to another. */
export function StepChart({ title, badge, figure, version, goTo }: Props): ReactElement {
  const heading = useId();
  const area = useRef<HTMLDivElement>(null);
  const scales = useMemo(() => scalesOf(figure), [figure]);
  const [hovered, setHovered] = useState<number | null>(null);
  const { lines, marks = [], format = String } = figure;
  const last = lines[0]?.values.length ?? 1;

  function versionAt({ clientX }: MouseEvent): number {
    const { left, width } = area.current!.getBoundingClientRect();
    return nearestStep(1 + Math.round(((clientX - left) / width) * (last - 1)), last);
  }
  function markAt({ clientX, clientY }: MouseEvent): number | undefined {
    const { left, top, width, height } = area.current!.getBoundingClientRect();
    const away = marks.map(({ version: at, line }) =>
      Math.hypot(
        left + width * scales.x(at) - clientX,
        top + height * scales.y(lines[line]!.values[at - 1]!) - clientY,
      ),
    );
    return marks[away.indexOf(away.reduce((least, next) => Math.min(least, next), REACH))]?.version;
  }
  function onPointerMove(event: PointerEvent): void {
    if (event.buttons === 1) goTo(versionAt(event));
    setHovered(event.buttons === 0 ? (markAt(event) ?? versionAt(event)) : null);
  }
  const place = (at: number): { left: string } => ({ left: percent(scales.x(at)) });

  return (
    <section className="step-chart card" aria-labelledby={heading}>
      <header>
        <h2 id={heading}>{title}</h2>
        {badge}
        <ul>
          {lines.map(({ label, colour, values }) => {
            const value = values[(hovered ?? version) - 1] ?? null;
            return (
              <li key={label}>
                <i className="swatch" style={{ color: `var(${colour})` }} />
                <bdi>{label}</bdi>
                <strong>{value === null ? '–' : format(value)}</strong>
              </li>
            );
          })}
        </ul>
      </header>
      <div
        className="plot"
        role="img"
        aria-label={t('{title}, from the first event to the last', { title })}
        onClick={(event) => goTo(markAt(event) ?? versionAt(event))}
        onPointerMove={onPointerMove}
        onPointerLeave={() => setHovered(null)}
      >
        <div ref={area} className="area">
          <Plot figure={figure} scales={scales} />
          {hovered !== null && <span className="needle hovered" style={place(hovered)} />}
          <span className="needle" style={place(version)} />
        </div>
      </div>
    </section>
  );
}
