import { BOT_LEVELS } from '@rollbook/game';
import { msg, type Message } from '@rollbook/messages';
import { useRef, type ReactElement } from 'react';
import { useMe } from '../../api/use-me.js';
import { COMPUTERS } from '../../ui/computers/computers.js';
import { Face } from '../../ui/computers/face.js';
import { nameText, rich, t } from '../../ui/words.js';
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

const KINDS: readonly (readonly [Message, Opponent])[] = [
  ...BOT_LEVELS.map(
    (level) =>
      [msg('Computer: {level}', { level: msg(COMPUTERS[level].level) }), { kind: 'BOT', level }] as const,
  ),
  [msg('Friend on this screen'), { kind: 'LOCAL' }],
  [msg('Invited player'), { kind: 'OPEN' }],
];

function SeatRows({ choices, change }: Chooser): ReactElement {
  const { opponents, scorekeeper, ownName } = choices;
  const me = useMe();
  const add = useRef<HTMLButtonElement>(null);
  const kinds = KINDS.filter(([, { kind }]) => !scorekeeper || kind !== 'BOT').map(
    ([label, seat]) => [t(label), seat] as const,
  );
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
          <strong>{opponents.length === 0 ? t('You, solo') : t('You')}</strong>
          {sharesScreen(choices) && (
            <input
              aria-label={t('Seat {number} name', { number: 1 })}
              placeholder={nameText(me?.name ?? 'Guest')}
              maxLength={40}
              value={ownName}
              onChange={({ target }) => change({ ownName: target.value })}
            />
          )}
        </li>
        {opponents.map(({ kind, level, name = '' }, index) => (
          <li key={index}>
            <select
              aria-label={t('Seat {number}', { number: index + 2 })}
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
              aria-label={t('Remove seat {number}', { number: index + 2 })}
              onClick={() => remove(index)}
            >
              ×
            </button>
            {level && (
              <small id={`level-${index}`} className="muted computer">
                <Face level={level} />
                <span>
                  <b>{COMPUTERS[level].name}.</b> {t(COMPUTERS[level].line)}
                </span>
              </small>
            )}
            {kind === 'LOCAL' && (
              <input
                aria-label={t('Seat {number} name', { number: index + 2 })}
                placeholder={t('Player {number}', { number: index + 2 })}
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
        {full ? t('All {count} seats are taken', { count: mostSeats(scorekeeper) }) : t('Add an opponent')}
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
      <h2 id="players">{t('Players')}</h2>
      {rival ? (
        <p>{rich('You and {name}', { name: <bdi>{nameText(rival)}</bdi> })}</p>
      ) : (
        <SeatRows {...chooser} />
      )}
      <ClockField choices={choices} change={change} />
      {!scorekeeper && <CoachField coach={choices.coach} onChange={(coach) => change({ coach })} />}
      <label className="check">
        <input type="checkbox" checked={scorekeeper} onChange={({ target }) => keepScore(target.checked)} />
        {t('Scorekeeper mode')}
        <small className="muted">{t('You throw real dice and Rollbook keeps score. People only.')}</small>
      </label>
      <label className="check">
        <input
          type="checkbox"
          checked={!listed}
          onChange={() => change({ [scorekeeper ? 'sheetListed' : 'listed']: !listed })}
        />
        {t('Unlisted')}
        <small className="muted">{t('Only people with the link can find it. It is on no board.')}</small>
      </label>
      {invites(choices) && bar === null && <RatedField choices={choices} change={change} />}
      {invites(choices) && bar !== null && (
        <p className={choices.rated ? 'problem' : 'muted'} role="status">
          {t(bar)}
        </p>
      )}
    </section>
  );
}
