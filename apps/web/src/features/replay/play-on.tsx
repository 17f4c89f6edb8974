import { freshEntropy } from '@rollbook/client';
import { BOT_LEVELS, positionToPlay, type BotLevel } from '@rollbook/game';
import type { Frame, GameRecord } from '@rollbook/record';
import { useMemo, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { practise } from '../../api/begin.js';
import { useAction } from '../../api/use-action.js';
import { useMe } from '../../api/use-me.js';
import { COMPUTERS } from '../../ui/computers/computers.js';
import { Dialog } from '../../ui/dialog.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';
import { CoachField } from '../setup/index.js';
import { versionBeforeChoice } from './take-back.js';

interface Props {
  readonly record: GameRecord;
  readonly step: number;
  readonly frames: readonly Frame[];
  readonly labels: readonly string[];
  readonly onClose: () => void;
}

/** Starts a practice game from a step of a replay. */
export function PlayOn({ record: { gameId, events }, step, frames, labels, onClose }: Props): ReactElement {
  const before = useMemo(() => versionBeforeChoice(frames, step), [frames, step]);
  const [back, setBack] = useState(true);
  const version = back ? (before ?? step) : step;
  const position = useMemo(() => positionToPlay(events, version), [events, version]);
  const me = useMe();
  const seats = position?.seats.flatMap(({ out }, seat) => (out ? [] : seat)) ?? [];
  const own = seats.filter((seat) => me && position!.seats[seat]!.playerId === me.id);
  const [picked, setPicked] = useState<number | null>(null);
  const seat =
    seats.find((each) => each === picked) ?? (own.length === 1 ? own[0]! : (position?.turn.seat ?? 0));
  const [level, setLevel] = useState(position?.seats.find((each) => each.level)?.level ?? 'MASTER');
  const [coach, setCoach] = useState(false);
  const [attempt] = useState(freshEntropy);
  const [, navigate] = useLocation();
  const { run, busy, problem } = useAction();

  async function start(): Promise<void> {
    const commandId = `${attempt} ${version} ${seat} ${level} ${coach}`;
    navigate(
      `/games/${await practise({ gameId, version, seat, level, name: COMPUTERS[level].name, coach, commandId })}`,
    );
  }

  return (
    <Dialog title={t('Play on from here')} onClose={onClose}>
      <p>
        {position
          ? t('This is a practice game with fresh dice. It is unlisted, and counts in no statistic.')
          : t('The game is over at this step. Go back to an earlier one.')}
      </p>
      {before !== null && (
        <label className="check">
          <input type="checkbox" checked={back} onChange={() => setBack(!back)} />
          {t('Take back this step’s move')}
        </label>
      )}
      {seats.length > 1 && (
        <>
          <label>
            {t('Play as')}
            <select value={seat} onChange={({ target }) => setPicked(Number(target.value))}>
              {seats.map((each) => (
                <option key={each} value={each}>
                  {labels[each]}
                </option>
              ))}
            </select>
          </label>
          <label>
            {t('Against the computer')}
            <select value={level} onChange={({ target }) => setLevel(target.value as BotLevel)}>
              {BOT_LEVELS.map((each) => (
                <option key={each} value={each}>
                  {t(COMPUTERS[each].level)}
                </option>
              ))}
            </select>
          </label>
        </>
      )}
      {position && <CoachField coach={coach} onChange={setCoach} />}
      <Problem error={problem} />
      <div className="actions">
        <button className="button">{t('Go back')}</button>
        {position && (
          <button type="button" className="button primary" aria-disabled={busy} onClick={() => run(start)}>
            {t('Play on')}
          </button>
        )}
      </div>
    </Dialog>
  );
}
