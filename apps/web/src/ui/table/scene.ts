import { fullHand, type EventData } from '@rollbook/game';
import { text } from '@rollbook/messages';
import type { Frame } from '@rollbook/record';
import { idsOf, type Die } from '@rollbook/rules';
import type { DieLook } from '../dice/die.js';
import { t } from '../words.js';

/** What lies on the felt at one frame. */
export interface Scene {
  readonly dice: readonly Die[];
  readonly look?: DieLook;
  /** Ids of dice that are yet to be thrown, and so have no face. */
  readonly unthrown: readonly number[];
  readonly aside: readonly Die[];
}

export function sceneOf({ event, game }: Frame): Scene {
  const bare = { dice: [], unthrown: [], aside: [] };
  if (event.type === 'RollOffRolled') return { ...bare, dice: event.data.dice, look: 'thrown' };
  if (game.phase === 'FINISHED') return bare;
  if (game.phase !== 'PLAYING' || game.turn.lastThrow.length === 0) {
    return { ...bare, unthrown: fullHand(game.setup.rules) };
  }
  const { lastThrow, aside, hotDice } = game.turn;
  const dice = lastThrow.filter((die) => !idsOf(aside).includes(die.id));
  const look = hotDice ? 'kept' : game.turn.step === 'KEEP' ? 'thrown' : 'spent';
  return { dice, look, unthrown: [], aside };
}

export interface Call {
  readonly text: string;
  readonly bad?: boolean;
}

const OUT_CALLS: Readonly<Record<EventData['SeatWentOut']['reason'], string>> = {
  RESIGNED: text('Resigned'),
  SUPERNOVA: text('Supernova!'),
  TIMED_OUT: text('Out of time'),
  BEATEN: text('Beaten'),
};

function keepCall({ game, ruling }: Frame, { flash, points }: EventData['DiceSetAside']): string {
  if (ruling?.rules.includes('wimpout.freight-train')) return t('Freight Train!');
  if (ruling?.rules.some((rule) => rule === 'wimpout.must-roll-on' || rule === 'bank.hot-dice'))
    return t('Must roll on!');
  if (game.phase === 'PLAYING' && game.turn.hotDice) return t('Hot dice!');
  return flash ? t('Flash +{points}', { points }) : `+${points}`;
}

/** What someone at the table would call out. */
export function callOf(frame: Frame): Call | null {
  const { type, data } = frame.event;
  switch (type) {
    case 'TurnBusted':
      return {
        text: t('{game, select, wimpout {wimpout!} other {farkle!}}', { game: frame.game.setup.rules.game }),
        bad: true,
      };
    case 'ThrowVoided':
      return { text: t('Void throw'), bad: true };
    case 'PenaltyCharged':
      return { text: t('Penalty −{points}', { points: data.points }), bad: true };
    case 'SeatWentOut':
      return { text: t(OUT_CALLS[data.reason]), bad: true };
    case 'ClockExtended':
      return { text: t('Time given back') };
    case 'PointsBanked':
      return { text: t('Banked +{points}', { points: data.points }) };
    case 'SeatEntered':
      return { text: t('On the board') };
    case 'TurnStated':
      return { text: t('Stated, not checked') };
    case 'TurnCorrected':
      return { text: t('Corrected') };
    case 'SeatBumped':
      return { text: t('Bumped!'), bad: true };
    case 'DiceRolled':
      return data.piggyback ? { text: t('Piggyback') } : null;
    case 'LastTurnsBegan':
      return { text: t('Last turns') };
    case 'PlayOffBegan':
      return { text: t('Play-off') };
    case 'DiceSetAside':
      return { text: keepCall(frame, data) };
    case 'MoveUndone':
      return { text: t('Undone') };
    default:
      return null;
  }
}
