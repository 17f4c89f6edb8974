import { isTakenOff } from '@rollbook/game';
import { joined, msg } from '@rollbook/messages';
import type { GameRecord } from '@rollbook/record';
import { seatsToStudy } from '@rollbook/strategy';
import { useCallback, useMemo, useRef, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { lazyPages } from '../../ui/lazy-page.js';
import { asItCounts } from '../../ui/table/as-it-counts.js';
import { Scoreboard } from '../../ui/table/scoreboard.js';
import { Table } from '../../ui/table/table.js';
import { titleOf } from '../../ui/table/title.js';
import { useTitle } from '../../ui/use-title.js';
import { labelsOf, rich, t } from '../../ui/words.js';
import { Estimate, MEASURE_NAMES } from '../advice/index.js';
import type { Sequel } from '../../api/aftermath.js';
import { AnalysisPanel } from './analysis/analysis-panel.js';
import { GameVerdict } from './analysis/game-verdict.js';
import { readingOf } from './analysis/reading.js';
import { SeatSummaries } from './analysis/seat-summaries.js';
import { StepGrade } from './analysis/step-verdict.js';
import { AuditPanel } from './audit-panel.js';
import { Controls } from './controls.js';
import './replay.css';
import { seatColour } from '../../ui/seat-colour.js';
import type { Review } from './review.js';
import { Share } from './share.js';
import { StepChart } from './step-chart.js';
import { StepNotes } from './step-notes.js';
import { TurnList } from './turn-list.js';
import { scoresOf, stepsFrom, turnsOf, undoneIn } from './turns.js';
import { usePlayhead } from './use-playhead.js';
import { outcomeOf } from './verdicts.js';

const PlayOn = lazyPages(() => import('./play-on.js'))((script) => script.PlayOn);

interface Props {
  /** It has at least one frame. */
  readonly review: Review;
  readonly keys: readonly string[] | null;
  /** The server's own record, to link to and download. */
  readonly served?: GameRecord;
  /** What has become of the server's game since it ended. */
  readonly sequel?: Sequel;
  /** The player who is looking. */
  readonly readerId?: string | undefined;
}

/** Steps through a review. It makes no request, so it can show a record from anywhere. */
export function Viewer({ review, keys, served, sequel, readerId }: Props): ReactElement {
  const { frames, record, names, fileName, audit, analysisState } = review;
  const playhead = usePlayhead(frames.length, served !== undefined);
  const { version, goTo } = playhead;
  const frame = frames[version - 1]!;
  const { preset, rules, houseRules, practice, coach } = frame.game.setup;
  const title = titleOf(preset);
  useTitle(t('Replay of {title}', { title }));

  const { labels, undone, turns, scores } = useMemo(() => {
    const labels = labelsOf(names);
    const undone = undoneIn(frames);
    const { game } = frames.at(-1)!;
    const lines = labels
      .map((label, seat) => ({
        label,
        colour: seatColour(seat),
        values: scoresOf(frames, undone, seat),
      }))
      .filter((_, seat) => !(seat in game.seats && isTakenOff(game, seat)));
    return { labels, undone, turns: turnsOf(frames, undone), scores: { lines, guide: rules.target } };
  }, [frames, names, rules]);

  const reading = useMemo(
    () =>
      'analysis' in analysisState
        ? readingOf(
            analysisState.analysis,
            labels,
            turns,
            frames.length,
            seatsToStudy(frames.at(-1)!.game, readerId ?? null),
          )
        : null,
    [analysisState, labels, turns, frames, readerId],
  );
  const analysed = analysisState.state !== 'NONE';

  const top = useRef<HTMLDivElement>(null);
  const jumpTo = useCallback(
    (to: number) => {
      goTo(to);
      top.current!.scrollIntoView();
      top.current!.focus({ preventScroll: true });
    },
    [goTo],
  );
  const [playingOn, setPlayingOn] = useState<number | null>(null);
  const outcome = outcomeOf(review, keys);

  return (
    <div className={analysed ? 'viewer analysed' : 'viewer'} ref={top} tabIndex={-1}>
      <header>
        <div>
          <h1>{title}</h1>
          <p className="muted">
            {t(
              joined('comma', [
                msg('Target {target}', { target: rules.target }),
                houseRules && msg('house rules'),
                coach && msg('with a coach'),
                frame.game.setup.deviceDice && msg('dice thrown on a device'),
              ]),
            )}
            {practice && (
              <>
                {' · '}
                {rich('practice from <link>another game</link>', {
                  link: (inside) => (
                    <Link
                      href={`/games/${encodeURIComponent(practice.from.gameId)}/replay?v=${practice.from.version}`}
                    >
                      {inside}
                    </Link>
                  ),
                })}
              </>
            )}
            {fileName !== null && (
              <>
                {' · '}
                <bdi>{fileName}</bdi> · {t('names not vouched for')}
              </>
            )}
            {served && !audit.finished && (
              <>
                {' · '}
                <Link href={`/games/${encodeURIComponent(served.gameId)}`}>{t('Still in play')}</Link>
              </>
            )}
          </p>
        </div>
        <div className="tools">
          <button
            className="button verdict"
            data-tone={outcome.tone}
            onClick={() => document.getElementById('audit')!.focus()}
          >
            {outcome.text}
          </button>
          {served && <Share record={served} version={version} />}
        </div>
        {frames.length < record.events.length && (
          <p className="remark">
            {t('This record is damaged: only the first {shown} of its {all} events can be shown.', {
              shown: frames.length,
              all: record.events.length,
            })}
          </p>
        )}
      </header>
      <div className="stage">
        <Scoreboard game={asItCounts(frame.game, sequel)} labels={labels} />
        <Table frame={frame} labels={labels} sequel={sequel}>
          {version === 1 && !practice && reading && analysisState.state === 'READY' && (
            <GameVerdict reading={reading} labels={labels} goTo={jumpTo} />
          )}
        </Table>
        {analysed && <StepGrade reading={reading} version={version} />}
        <Controls playhead={playhead} steps={stepsFrom(version, turns, frames.length)} />
        {served && analysed && frames.some(({ event }) => event.type === 'DiceRolled') && (
          <div className="tools">
            <button className="button" onClick={() => setPlayingOn(version)}>
              {t('Play on from here')}
            </button>
            <Link href={`/practice?game=${encodeURIComponent(served.gameId)}`} className="button">
              {t('Learn from your mistakes')}
            </Link>
          </div>
        )}
        {playingOn !== null && (
          <PlayOn
            record={served!}
            step={playingOn}
            frames={frames}
            labels={labels}
            onClose={() => setPlayingOn(null)}
          />
        )}
      </div>
      {analysed && (
        <AnalysisPanel review={review} reading={reading} labels={labels} version={version} goTo={goTo} />
      )}
      <StepNotes review={review} frame={frame} labels={labels} undone={undone.has(version)} />
      <div className="charts">
        {reading && (
          <>
            <StepChart
              title={t(MEASURE_NAMES[reading.analysis.measure])}
              badge={<Estimate exact={reading.analysis.exact} />}
              figure={reading.figure}
              version={version}
              goTo={goTo}
            />
            {analysisState.state === 'READY' && (
              <SeatSummaries reading={reading} labels={labels} version={version} jumpTo={jumpTo} />
            )}
          </>
        )}
        <StepChart title={t('Score chart')} figure={scores} version={version} goTo={goTo} />
      </div>
      <TurnList
        turns={turns}
        reading={reading}
        current={turns.findLastIndex((turn) => turn.version <= version)}
        labels={labels}
        game={rules.game}
        goTo={goTo}
      />
      <AuditPanel review={review} keys={keys} jumpTo={jumpTo} />
    </div>
  );
}
