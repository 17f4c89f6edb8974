import { BOT_LEVELS } from '@rollbook/game';
import { useRef, type ReactElement } from 'react';
import { useMe } from '../../api/use-me.js';
import { COMPUTERS } from '../../ui/computers/computers.js';
import { Face } from '../../ui/computers/face.js';
import { wordsOf } from '../../ui/words.js';
import {
  barToRating,
  invites,
  isListed,
  mostSeats,
  sharesScreen,
  type Chooser,
  type Opponent,
} from './choices.js';
import { ClockField } from './clock-field.js';
import { CoachField } from './coach-field.js';
import { RatedField } from './rated-field.js';

const KINDS: readonly (readonly [string, Opponent])[] = [
  ...BOT_LEVELS.map((level) => [`Computer: ${wordsOf(level)}`, { kind: 'BOT', level }] as const),
  ['Friend on this screen', { kind: 'LOCAL' }],
  ['Invited player', { kind: 'OPEN' }],
];

function SeatRows({ choices, change }: Chooser): ReactElement {
  const { opponents, scorekeeper, ownName } = choices;
  const me = useMe();
  const add = useRef<HTMLButtonElement>(null);
  const kinds = KINDS.filter(([, { kind }]) => !scorekeeper || kind !== 'BOT');
  const full = opponents.length + 1 >= mostSeats(scorekeeper);
  const put = (index: number, opponent: Opponent): void =>
    change({ opponents: opponents.map((other, at) => (at === index ? opponent : other)) });

  function remove(index: number): void {
    change({ opponents: opponents.filter((_, at) => at !== index) });
    add.current?.focus();
  }

  return (
    <>
      <ol className="seat-rows">
        <li>
          <strong>You{opponents.length === 0 && ', solo'}</strong>
          {sharesScreen(choices) && (
            <input
              aria-label="Seat 1 name"
              placeholder={me?.name ?? 'Guest'}
              maxLength={40}
              value={ownName}
              onChange={({ target }) => change({ ownName: target.value })}
            />
          )}
        </li>
        {opponents.map(({ kind, level, name = '' }, index) => (
          <li key={index}>
            <select
              aria-label={`Seat ${index + 2}`}
              aria-describedby={level ? `level-${index}` : undefined}
              value={kinds.find(([, seat]) => seat.kind === kind && seat.level === level)?.[0]}
              onChange={({ target }) => put(index, kinds[target.selectedIndex]![1])}
            >
              {kinds.map(([label]) => (
                <option key={label}>{label}</option>
              ))}
            </select>
            <button
              type="button"
              className="button"
              aria-label={`Remove seat ${index + 2}`}
              onClick={() => remove(index)}
            >
              ×
            </button>
            {level && (
              <small id={`level-${index}`} className="muted computer">
                <Face level={level} />
                <span>
                  <b>{COMPUTERS[level].name}.</b> {COMPUTERS[level].line}
                </span>
              </small>
            )}
            {kind === 'LOCAL' && (
              <input
                aria-label={`Seat ${index + 2} name`}
                placeholder={`Player ${index + 2}`}
                maxLength={40}
                value={name}
                onChange={({ target }) => put(index, { kind, name: target.value })}
              />
            )}
          </li>
        ))}
      </ol>
      <button
        ref={add}
        type="button"
        className="button"
        aria-disabled={full}
        onClick={() => full || change({ opponents: [...opponents, kinds[0]![1]] })}
      >
        {full ? `All ${mostSeats(scorekeeper)} seats are taken` : 'Add an opponent'}
      </button>
    </>
  );
}

/** With a `rival`, the seats are fixed: it is a challenge. */
export function SeatsForm({ rival, ...chooser }: Chooser & { readonly rival?: string }): ReactElement {
  const { choices, change } = chooser;
  const { opponents, scorekeeper } = choices;
  const listed = isListed(choices);
  const bar = barToRating(choices);

  function keepScore(on: boolean): void {
    // The computer cannot throw real dice.
    const people = opponents.map((seat): Opponent => (seat.kind === 'BOT' ? { kind: 'LOCAL' } : seat));
    change({ scorekeeper: on, opponents: people.slice(0, mostSeats(on) - 1) });
  }

  return (
    <section className="panel card stack" aria-labelledby="players">
      <h2 id="players">Players</h2>
      {rival ? (
        <p>
          You and <bdi>{rival}</bdi>
        </p>
      ) : (
        <SeatRows {...chooser} />
      )}
      <ClockField choices={choices} change={change} />
      {!scorekeeper && <CoachField coach={choices.coach} onChange={(coach) => change({ coach })} />}
      <label className="check">
        <input type="checkbox" checked={scorekeeper} onChange={({ target }) => keepScore(target.checked)} />
        Scorekeeper mode
        <small className="muted">You throw real dice and Rollbook keeps score. People only.</small>
      </label>
      <label className="check">
        <input
          type="checkbox"
          checked={!listed}
          onChange={() => change({ [scorekeeper ? 'sheetListed' : 'listed']: !listed })}
        />
        Unlisted
        <small className="muted">Only people with the link can find it. It is on no board.</small>
      </label>
      {invites(choices) && bar === null && <RatedField choices={choices} change={change} />}
      {invites(choices) && bar !== null && (
        <p className={choices.rated ? 'problem' : 'muted'} role="status">
          This game cannot be rated, because {bar}.
        </p>
      )}
    </section>
  );
}
