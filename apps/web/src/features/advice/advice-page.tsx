import { ApiError } from '@rollbook/client';
import { list } from '@rollbook/messages';
import { diceOf, SUN, type Rules } from '@rollbook/rules';
import { describeMove, type Measure } from '@rollbook/strategy';
import { useMemo, useRef, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { useRead } from '../../api/use-read.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { rich, t } from '../../ui/words.js';
import './advice.css';
import { Alternatives, Estimate } from './alternatives.js';
import { ask, type Answered } from './ask.js';
import { QuestionForm } from './question-form.js';
import { hasSun, questionIn, searchFor, type AdviceInput, type TypedQuestion } from './question.js';
import { amountOf, gapOf } from './values.js';

const marginOf = (gap: number, measure: Measure): string =>
  gap === 0
    ? t('Another move is just as good.')
    : t('It beats the next best move by {gap}.', { gap: gapOf(gap, measure) });

/** The scores as they were understood. */
function scoresIn({ seats }: AdviceInput): string {
  const [own, ...others] = (seats ?? []).map(({ score, entered }) =>
    t('{score, number}{entered, select, true { (on the board)} false { (not on the board)} other {}}', {
      score,
      entered: entered ?? '',
    }),
  );
  if (own === undefined) return '';
  if (others.length === 0) return t('You have {own}, solo.', { own });
  return t(
    'You have {own}, and {count, plural, one {your opponent has} other {your # opponents have}} {others}.',
    { own, count: others.length, others: list('and', others) },
  );
}

function throwIn({ faces, sunInHand }: AdviceInput, rules: Rules): string {
  const words = faces!.map((face) => (face === SUN ? t('Sun') : face)).join(', ');
  if (!hasSun(rules) || faces!.includes(SUN)) return words;
  return sunInHand
    ? t('{faces} (the last {face} is the Sun die’s)', { faces: words, face: faces!.at(-1)! })
    : t('{faces} (without the Sun die)', { faces: words });
}

/** The turn as it was understood. */
function turnIn(input: AdviceInput, rules: Rules): string {
  const [points, dice] = [input.points ?? 0, input.dice ?? diceOf(rules).length];
  if (input.faces)
    return t('{points, number} points and a throw of {faces}: what to keep?', {
      points,
      faces: throwIn(input, rules),
    });
  return input.piggyback
    ? t(
        '{points, number} points and {dice, plural, one {# die} other {# dice}} on offer: piggyback, or roll afresh?',
        { points, dice },
      )
    : t('{points, number} points and {dice, plural, one {# die} other {# dice}}: bank or roll?', {
        points,
        dice,
      });
}

function Answer({ input, rules, advice }: Answered): ReactElement {
  const { measure, exact, alternatives, bustChance, bankObjection, why } = advice;
  const moves = alternatives.map((move) => ({ text: t(describeMove(move)), value: move.value }));
  const [best, second] = moves;
  return (
    <>
      <p className="muted">
        {scoresIn(input)} {turnIn(input, rules)}
      </p>
      <h2>
        {best!.text} <Estimate exact={exact} />
      </h2>
      <p>
        {second ? marginOf(best!.value - second.value, measure) : t('There is no other move.')}{' '}
        {!input.faces && !input.piggyback && bankObjection && t(bankObjection.message)}
      </p>
      {second && <p>{t(why)}</p>}
      <Alternatives moves={moves} measure={measure} />
      <p>
        {rich(
          'Chance of a {game, select, wimpout {wimpout} other {farkle}} if you {move, select, keep {keep that and roll} piggyback {do} other {roll}}: {chance}',
          {
            game: rules.game,
            move: input.faces ? 'keep' : input.piggyback ? 'piggyback' : 'roll',
            chance: <strong>{amountOf(bustChance, 'CHANCE')}</strong>,
          },
        )}
      </p>
    </>
  );
}

/** The question is in the address, so that it can be shared. */
export function AdvicePage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const question = useMemo(() => questionIn(search), [search]);
  const answer = useRef<HTMLElement>(null);
  const { data, error, mutate } = useRead(['advice', question], () => ask(question), {
    shouldRetryOnError: false,
    revalidateOnFocus: false,
  });

  function onAsk(next: TypedQuestion): void {
    setSearch(searchFor(next));
    // The same question again leaves the address as it is.
    if (error) void mutate();
    answer.current!.scrollIntoView({ block: 'nearest' });
  }

  return (
    <Page
      title={t('Bank or roll?')}
      lead={t('Describe your turn and see the best move. The page’s address shares the question.')}
    >
      <div className="advice">
        <section ref={answer} className="answer panel card stack" aria-label={t('Advice')} aria-live="polite">
          {error ? (
            <Problem
              error={error}
              onRetry={error instanceof ApiError && error.passing ? mutate : undefined}
            />
          ) : data ? (
            <Answer {...data} />
          ) : (
            <p className="muted">{t('Working it out…')}</p>
          )}
        </section>
        <QuestionForm asked={question} onAsk={onAsk} />
      </div>
    </Page>
  );
}
