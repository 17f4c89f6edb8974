import { freshEntropy, graphql } from '@rollbook/client';
import { MAX_STATED_TOTAL, MAX_TABLE_SEATS } from '@rollbook/game';
import { useState, type MouseEvent, type ReactElement } from 'react';
import { client } from '../../api/client.js';
import { twice } from '../../api/retry.js';
import { useAction } from '../../api/use-action.js';
import { Dialog } from '../../ui/dialog.js';
import { Problem } from '../../ui/problem.js';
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
    key: `seat ${seat}`,
    memberId: memberIds[seat] ?? null,
    name: name ?? '',
    total: String(score),
  }));

/** Empty where the totals tell the winner, so that the winner follows them when they are corrected. */
function namedWinnerOf({ position: { seats, winner } }: StatedGame): string {
  const top = Math.max(...seats.map(({ score }) => score));
  const leaders = seats.flatMap(({ score }, seat) => (score === top ? seat : []));
  if (winner === (leaders.length === 1 ? leaders[0] : null)) return '';
  return winner === null ? NOBODY : `seat ${winner}`;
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
      score: Number(total),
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
    <Dialog title={game ? 'Correct this result' : 'Enter a result'} onClose={onClose}>
      <label className="field">
        Played on
        <input type="date" required max={today} value={day} onChange={({ target }) => setDay(target.value)} />
      </label>
      {lines.map((line, index) => (
        <div key={line.key} className="result-line">
          {line.memberId === null ? (
            <input
              required
              aria-label={`Name of the guest in seat ${index + 1}`}
              placeholder="Guest’s name"
              value={line.name}
              onChange={({ target }) => change(line, { name: target.value })}
            />
          ) : (
            <bdi>{line.name}</bdi>
          )}
          <input
            type="number"
            required
            min={-MAX_STATED_TOTAL}
            max={MAX_STATED_TOTAL}
            aria-label={`Total of ${line.name || 'the guest'}`}
            placeholder="Total"
            value={line.total}
            onChange={({ target }) => change(line, { total: target.value })}
          />
          <button
            type="button"
            className="button"
            aria-label={`Remove ${line.name || 'the guest'}`}
            onClick={() => setLines(lines.filter((each) => each !== line))}
          >
            ×
          </button>
        </div>
      ))}
      {lines.length < MAX_TABLE_SEATS && (
        <select aria-label="Add a player" value="" onChange={({ target }) => add(target.value)}>
          <option value="">Add a player…</option>
          {club.members
            .filter(({ id }) => !lines.some(({ memberId }) => memberId === id))
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          <option value={GUEST}>A guest</option>
        </select>
      )}
      {enough ? (
        <label className="field">
          Winner
          <select value={winner} onChange={({ target }) => setNamed(target.value)}>
            <option value="">The highest total</option>
            {lines.map(({ key, name }) => (
              <option key={key} value={key}>
                {name || 'The guest'}
              </option>
            ))}
            <option value={NOBODY}>Nobody</option>
          </select>
        </label>
      ) : (
        <p className="muted">Add two players or more.</p>
      )}
      <Problem error={problem} />
      <div className="actions">
        <button className="button primary" aria-disabled={busy || !enough} onClick={save}>
          Save
        </button>
        <button className="button" formNoValidate>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
