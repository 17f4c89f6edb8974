import { freshEntropy, graphql } from '@rollbook/client';
import { MAX_STATED_TOTAL, MAX_TABLE_SEATS } from '@rollbook/game';
import { diceGameOf, resolveRules, type HouseRules } from '@rollbook/rules';
import { useState, type MouseEvent, type ReactElement } from 'react';
import { client } from '../../api/client.js';
import { twice } from '../../api/retry.js';
import { useAction } from '../../api/use-action.js';
import { Dialog } from '../../ui/dialog.js';
import { Problem } from '../../ui/problem.js';
import { numberIn, t } from '../../ui/words.js';
import type { Club } from './documents.js';

const RECORD_RESULT = graphql(`
  mutation RecordResult($input: RecordResultInput!) {
    recordResult(input: $input) {
      id
    }
  }
`);

const CORRECT_RESULT = graphql(`
  mutation CorrectResult($input: CorrectResultInput!) {
    correctResult(input: $input) {
      id
    }
  }
`);

type StatedGame = Club['uncountedGames'][number];

/** One person's line. A guest has no `memberId`. */
interface Line {
  readonly key: string;
  readonly memberId: string | null;
  readonly name: string;
  readonly total: string;
}

const GUEST = 'guest';
const NOBODY = 'nobody';

/** As a date field has it, in the reader's time zone. */
const dayOf = (time: Date): string =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

const linesOf = ({ position, memberIds }: StatedGame): Line[] =>
  position.seats.map(({ name, score }, seat) => ({
    key: `seat-${seat}`,
    memberId: memberIds[seat] ?? null,
    name: name ?? '',
    total: String(score),
  }));

/** Empty where the totals tell the winner, so that the winner follows them when they are corrected. */
function namedWinnerOf({ position: { seats, winner } }: StatedGame): string {
  const top = Math.max(...seats.map(({ score }) => score));
  const leaders = seats.flatMap(({ score }, seat) => (score === top ? seat : []));
  if (winner === (leaders.length === 1 ? leaders[0] : null)) return '';
  return winner === null ? NOBODY : `seat-${winner}`;
}

/** Empty if there is none, as a form's own check takes it. */
const totalFault = (typed: string): string =>
  Math.abs(numberIn(typed)) <= MAX_STATED_TOTAL
    ? ''
    : t('A total must be a whole number, up to {most, number}.', { most: MAX_STATED_TOTAL });

/** A phone's number pad may have no minus, which a penalty needs. */
function keypadFor({ preset, houseRules }: Club): 'numeric' | 'text' {
  const set = resolveRules(preset, (houseRules ?? {}) as HouseRules);
  return 'rules' in set && !diceGameOf(set.rules).penalty(set.rules) ? 'numeric' : 'text';
}

interface Props {
  readonly club: Club;
  /** The one to correct, if it is not a new result. */
  readonly game?: StatedGame;
  readonly onClose: () => void;
}

/** Enters a game from its final totals, or corrects one that was so entered. */
export function ResultForm({ club, game, onClose }: Props): ReactElement {
  const [today] = useState(() => dayOf(new Date()));
  const firstDay = game?.finishedAt ? dayOf(new Date(game.finishedAt)) : today;
  const [day, setDay] = useState(firstDay);
  const [lines, setLines] = useState(game ? linesOf(game) : []);
  const [named, setNamed] = useState(game ? namedWinnerOf(game) : '');
  const [commandId] = useState(freshEntropy);
  const { run, busy, problem } = useAction();
  const winner = named === NOBODY || lines.some(({ key }) => key === named) ? named : '';
  const enough = lines.length >= Math.min(2, game?.memberIds.length ?? 2);
  const change = (line: Line, to: Partial<Line>): void =>
    setLines(lines.map((each) => (each === line ? { ...line, ...to } : each)));

  function add(id: string): void {
    const member = club.members.find((each) => each.id === id);
    setLines([
      ...lines,
      { key: freshEntropy(), memberId: member?.id ?? null, name: member?.name ?? '', total: '' },
    ]);
  }

  function save(event: MouseEvent<HTMLButtonElement>): void {
    event.preventDefault();
    if (!enough || !event.currentTarget.form!.reportValidity()) return;
    const scores = lines.map(({ key, memberId, name, total }) => ({
      ...(memberId === null ? { guest: name } : { memberId }),
      score: numberIn(total),
      won: winner === '' ? null : winner === key,
    }));
    const playedAt = day === firstDay ? null : day;
    const send = (): Promise<unknown> =>
      game
        ? client.request(CORRECT_RESULT, { input: { gameId: game.id, playedAt, scores } })
        : client.request(RECORD_RESULT, { input: { clubId: club.id, playedAt: day, scores, commandId } });
    run(() => twice(send).then(onClose));
  }

  return (
    <Dialog title={game ? t('Correct this result') : t('Enter a result')} onClose={onClose}>
      <label className="field">
        {t('Played on')}
        <input type="date" required max={today} value={day} onChange={({ target }) => setDay(target.value)} />
      </label>
      {lines.map((line, index) => (
        <div key={line.key} className="result-line">
          {line.memberId === null ? (
            <input
              required
              aria-label={t('Name of the guest in seat {seat}', { seat: index + 1 })}
              placeholder={t('Guest’s name')}
              value={line.name}
              onChange={({ target }) => change(line, { name: target.value })}
            />
          ) : (
            <bdi>{line.name}</bdi>
          )}
          <input
            required
            inputMode={keypadFor(club)}
            autoComplete="off"
            ref={(input) => input?.setCustomValidity(totalFault(line.total))}
            aria-label={line.name ? t('Total of {name}', { name: line.name }) : t('Total of the guest')}
            placeholder={t('Total')}
            value={line.total}
            onChange={({ target }) => change(line, { total: target.value })}
          />
          <button
            type="button"
            className="button"
            aria-label={line.name ? t('Remove {name}', { name: line.name }) : t('Remove the guest')}
            onClick={() => setLines(lines.filter((each) => each !== line))}
          >
            ×
          </button>
        </div>
      ))}
      {lines.length < MAX_TABLE_SEATS && (
        <select aria-label={t('Add a player')} value="" onChange={({ target }) => add(target.value)}>
          <option value="">{t('Add a player…')}</option>
          {club.members
            .filter(({ id }) => !lines.some(({ memberId }) => memberId === id))
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          <option value={GUEST}>{t('A guest')}</option>
        </select>
      )}
      {enough ? (
        <label className="field">
          {t('Winner')}
          <select value={winner} onChange={({ target }) => setNamed(target.value)}>
            <option value="">{t('The highest total')}</option>
            {lines.map(({ key, name }) => (
              <option key={key} value={key}>
                {name || t('The guest')}
              </option>
            ))}
            <option value={NOBODY}>{t('Nobody')}</option>
          </select>
        </label>
      ) : (
        <p className="muted">{t('Add two players or more.')}</p>
      )}
      <Problem error={problem} />
      <div className="actions">
        <button className="button primary" aria-disabled={busy || !enough} onClick={save}>
          {t('Save')}
        </button>
        <button className="button" formNoValidate>
          {t('Cancel')}
        </button>
      </div>
    </Dialog>
  );
}
