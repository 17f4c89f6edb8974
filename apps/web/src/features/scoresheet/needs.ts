import { leader, type Game } from '@rollbook/game';
import { diceGameOf, pointsToLead } from '@rollbook/rules';
import { t } from '../../ui/words.js';

/** What a seat needs to win: the way to the target or, once that is reached, to the lead. */
export function needsOf(game: Game, seat: number): string {
  const { rules } = game.setup;
  const { score, out } = game.seats[seat]!;
  if (game.phase === 'FINISHED' && game.winner === seat) return t('Winner');
  if (out) return t('Out');
  if (game.phase === 'FINISHED') return '';
  const ahead = leader(game);
  const level = game.seats.filter((each) => !each.out && each.score === game.seats[ahead]!.score);
  if (game.closer !== null && rules.playOff && level.length > 1 && score === level[0]!.score)
    return t('Level');
  if (game.closer !== null && ahead === seat) return t('Leads');
  const short =
    game.closer === null ? rules.target - score : pointsToLead(rules, score, game.seats[ahead]!.score);
  const { pointStep } = diceGameOf(rules);
  return t('needs {points}', { points: Math.ceil(short / pointStep) * pointStep });
}
