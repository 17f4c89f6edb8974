import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { figure, t } from '../../ui/words.js';
import type { Step, Steps } from './turns.js';
import type { Playhead } from './use-playhead.js';

const BUTTONS: Readonly<Record<Step, { key: string; icon: string }>> = {
  start: { key: 'Home', icon: 'M6 5v14M18 5l-7 7 7 7' },
  previousTurn: { key: 'ArrowUp', icon: 'M11 5l-7 7 7 7M19 5l-7 7 7 7' },
  previous: { key: 'ArrowLeft', icon: 'M15 5l-7 7 7 7' },
  next: { key: 'ArrowRight', icon: 'M9 5l7 7-7 7' },
  nextTurn: { key: 'ArrowDown', icon: 'M5 5l7 7-7 7M13 5l7 7-7 7' },
  end: { key: 'End', icon: 'M18 5v14M6 5l7 7-7 7' },
};

const labelOf = (step: Step): string =>
  t(
    '{step, select, start {Start} previousTurn {Previous turn} previous {Previous event} next {Next event} nextTurn {Next turn} other {End}}',
    { step },
  );

const nameKey = (key: string): string =>
  t(
    '{key, select, Home {Home} ArrowUp {Up} ArrowLeft {Left} ArrowRight {Right} ArrowDown {Down} other {End}}',
    { key },
  );

const SPEEDS = [0.5, 1, 2, 4, 8];

/** Whether the browser or the focused control has its own use for the key. */
export function isTaken({ target, key, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (altKey || ctrlKey || metaKey) return true;
  if (!(target instanceof Element)) return false;
  // Up and down are enough to choose a speed.
  if (target.closest('select')) return !['ArrowLeft', 'ArrowRight'].includes(key);
  if (target.closest('textarea, dialog, input[type=text]')) return true; // not shown
  // The focused turn is already in view, so there Space is free to play.
  return key === ' ' && target.matches('button:not(.turns *), summary, input[type=file]'); // not shown
}

interface Props {
  readonly playhead: Playhead;
  readonly steps: Steps;
}

export function Controls({ playhead, steps }: Props): ReactElement {
  const { version, playing, speed, goTo, togglePlay, setSpeed } = playhead;
  const pointed = useRef(false);
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (isTaken(event)) return;
      const step = (Object.keys(BUTTONS) as Step[]).find((name) => BUTTONS[name].key === event.key);
      if (step) goTo(steps[step]);
      else if (event.key === ' ') togglePlay();
      else return;
      event.preventDefault();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  function button(step: Step): ReactElement {
    const { key, icon } = BUTTONS[step];
    const label = labelOf(step);
    // aria-disabled, since a disabled button would drop the keyboard's focus.
    return (
      <button
        className="button"
        title={`${label} (${nameKey(key)})`}
        aria-label={label}
        aria-keyshortcuts={key}
        aria-disabled={steps[step] === version}
        onClick={() => goTo(steps[step])}
      >
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d={icon} />
        </svg>
      </button>
    );
  }

  return (
    <div className="controls" role="group" aria-label={t('Replay')}>
      {/* A click leaves the focus where it was, or Space would repeat the click instead of playing. */}
      <div className="steps" onMouseDown={(event) => event.preventDefault()}>
        {button('start')}
        {button('previousTurn')}
        {button('previous')}
        <button
          className="button primary"
          aria-label={t('{playing, select, true {Pause} other {Play}}', { playing })}
          aria-keyshortcuts="Space"
          onClick={togglePlay}
        >
          <svg viewBox="0 0 24 24" aria-hidden>
            <path d={playing ? 'M7 5h2v14H7zM15 5h2v14h-2z' : 'M8 5l11 7-11 7z'} fill="currentColor" />
          </svg>
        </button>
        {button('next')}
        {button('nextTurn')}
        {button('end')}
      </div>
      <div className="scrubber">
        <input
          type="range"
          aria-label={t('Event')}
          aria-valuetext={t('{version} of {last}', { version, last: steps.end })}
          min={1}
          max={steps.end}
          value={version}
          onChange={(event) => goTo(event.target.valueAsNumber)}
        />
        <span className="muted">
          {version} / {steps.end}
        </span>
        <select
          aria-label={t('Speed')}
          value={speed}
          onPointerDown={() => (pointed.current = true)}
          onBlur={() => (pointed.current = false)}
          onChange={({ target }) => {
            setSpeed(Number(target.value));
            // Someone who chose by pointer means the keys for the replay.
            if (pointed.current) target.blur();
          }}
        >
          {SPEEDS.map((option) => (
            <option key={option} value={option}>
              {figure(option)}×
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
