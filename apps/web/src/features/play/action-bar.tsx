import { useEffect, type ReactElement, type ReactNode, type RefObject } from 'react';
import { t } from '../../ui/words.js';
import type { Hint } from './hints.js';
import './controls.css';
import type { Offers } from './offers.js';

interface Props {
  /** Null while it is someone else's move. */
  readonly offers: Offers | null;
  readonly advice: Hint;
  /** Why the latest move was not made. It takes the hint's place. */
  readonly failure: string | undefined;
  /** Why the button that was pressed is barred. */
  readonly barred: string | undefined;
  readonly ready: boolean;
  readonly seated: boolean;
  /** A button does what its key does. */
  readonly press: (key: string) => void;
  readonly rollButton: RefObject<HTMLButtonElement | null>;
  /** The row above the large buttons. */
  readonly children: ReactNode;
}

const idle = (): Offers => ({
  points: 0,
  roll: { label: t('Roll'), moves: [] },
  bank: { label: t('Bank'), moves: [] },
});

/** Roll and bank stay in place through the whole game, so that neither a finger nor the focus has to find them again. */
export function ActionBar({
  offers,
  advice,
  failure,
  barred: reason,
  ready,
  seated,
  press,
  rollButton,
  children,
}: Props): ReactElement {
  useEffect(() => {
    const adrift = document.activeElement?.matches('body, main'); // not shown
    if (ready && adrift) rollButton.current?.focus({ preventScroll: true });
  }, [ready, rollButton]);
  const problem = (reason === advice.rule?.text ? undefined : reason) ?? failure;

  return (
    <section className="play-controls" aria-label={t('Your move')}>
      <div className="play-options">{children}</div>
      {seated && (
        <div className="play-offers">
          {(['roll', 'bank'] as const).map((side) => {
            const offer = (offers ?? idle())[side];
            const barred = !offers || offer.objection !== undefined;
            return (
              <button
                key={side}
                ref={side === 'roll' ? rollButton : undefined}
                className={`button ${side === 'roll' ? 'primary' : 'bank'}`}
                aria-disabled={barred || !ready}
                aria-describedby={barred ? 'advice' : undefined}
                aria-keyshortcuts={side[0]}
                data-open={!barred || undefined}
                onClick={() => press(side[0]!)}
              >
                {offer.label} <small>{offer.detail}</small>
              </button>
            );
          })}
        </div>
      )}
      <div className="play-advice" id="advice" aria-live={offers ? 'polite' : 'off'}>
        <p>{advice.lead}</p>
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        {!problem && advice.rule && (
          <p className="muted">
            <strong>{advice.rule.name}</strong> {advice.rule.text}
          </p>
        )}
      </div>
    </section>
  );
}
