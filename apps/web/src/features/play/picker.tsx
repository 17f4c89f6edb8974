import { positionVersion, limitsOf, type Game } from '@rollbook/game';
import type { Message } from '@rollbook/messages';
import { facesOf, type Keep } from '@rollbook/rules';
import type { ReactElement } from 'react';
import { Die } from '../../ui/dice/die.js';
import { t } from '../../ui/words.js';
import { sameKeep, type Pick } from './use-pick.js';

/** A throw whose dice can be tapped. */
export function Picker({ game, pick }: { readonly game: Game; readonly pick: Pick }): ReactElement {
  const limited = game.phase === 'PLAYING' && !!limitsOf(game);
  const idle = (face: Message): string =>
    limited ? t('{face}, cannot be kept', { face }) : t('{face}, scores nothing', { face });
  return (
    <>
      {pick.thrown.map((die) => {
        const scores = pick.keeps.some((keep) => keep.dice.includes(die.id));
        return (
          <button
            key={`${positionVersion(game)}:${die.id}`}
            className="die-button"
            aria-label={scores ? t(facesOf([die])) : idle(facesOf([die]))}
            aria-pressed={pick.dice.includes(die.id)}
            data-idle={!scores || undefined}
            onClick={() => pick.toggle(die.id)}
          >
            <Die game={game.setup.rules.game} die={die} look="thrown" />
          </button>
        );
      })}
    </>
  );
}

function nameOf({ sunAs, flash, points }: Keep, options: readonly Keep[]): string {
  if (options.length === 1) return t('Pick the most points: {points}', { points });
  if (sunAs !== null) return t('Sun as {face}', { face: sunAs });
  return options.some((option) => option.sunAs !== null)
    ? t('Leave the Sun')
    : t('Flash of {face}s', { face: flash! });
}

/** The Sun's choices, or a short cut to the dearest keep. */
export function KeepOptions({ pick: { options, ruling, choose } }: { readonly pick: Pick }): ReactElement {
  return (
    <>
      {options.map((keep, index) => (
        <button
          key={index}
          className="chip-button"
          aria-pressed={'keep' in ruling && sameKeep(keep, ruling.keep)}
          onClick={() => choose(keep)}
        >
          {nameOf(keep, options)}
        </button>
      ))}
    </>
  );
}
