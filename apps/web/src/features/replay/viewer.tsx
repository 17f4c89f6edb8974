import { isTakenOff, seatLabels } from '@rollbook/game';
import type { GameRecord } from '@rollbook/record';
import { diceGameOf } from '@rollbook/rules';
import { seatsToStudy } from '@rollbook/strategy';
import { useCallback, useMemo, useRef, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { lazyPages } from '../../ui/lazy-page.js';
import { asItCounts } from '../../ui/table/as-it-counts.js';
import { Scoreboard } from '../../ui/table/scoreboard.js';
import { Table } from '../../ui/table/table.js';
import { titleOf } from '../../ui/table/title.js';
import { useTitle } from '../../ui/use-title.js';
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
  useTitle(`Replay of ${title}`);

  const { labels, undone, turns, scores } = useMemo(() => {
    const labels = seatLabels(names);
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
            Target {rules.target}
            {houseRules && ', house rules'}
            {coach && ', with a coach'}
            {frame.game.setup.deviceDice && ', dice thrown on a device'}
            {practice && (
              <>
                {' · practice from '}
                <Link
                  href={`/games/${encodeURIComponent(practice.from.gameId)}/replay?v=${practice.from.version}`}
                >
                  another game
                </Link>
              </>
            )}
            {fileName !== null && (
              <>
                {' · '}
                <bdi>{fileName}</bdi> · names not vouched for
              </>
            )}
            {served && !audit.finished && (
              <>
                {' · '}
                <Link href={`/games/${encodeURIComponent(served.gameId)}`}>Still in play</Link>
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
            This record is damaged: only the first {frames.length} of its {record.events.length} events can be
            shown.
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
        {served && analysed && (
          <div className="tools">
            <button className="button" onClick={() => setPlayingOn(version)}>
              Play on from here
            </button>
            <Link href={`/practice?game=${encodeURIComponent(served.gameId)}`} className="button">
              Learn from your mistakes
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
              title={MEASURE_NAMES[reading.analysis.measure]}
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
        <StepChart title="Score chart" figure={scores} version={version} goTo={goTo} />
      </div>
      <TurnList
        turns={turns}
        reading={reading}
        current={turns.findLastIndex((turn) => turn.version <= version)}
        labels={labels}
        bust={diceGameOf(rules).bust}
        goTo={goTo}
      />
      <AuditPanel review={review} keys={keys} jumpTo={jumpTo} />
    </div>
  );
}
