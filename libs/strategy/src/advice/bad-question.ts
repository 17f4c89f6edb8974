import { english, msg, type Message } from '@rollbook/messages';
import type { BadField } from '@rollbook/rules';

/** The advice form has one field for all the other seats' scores, and one for everyone's strikes. */
function formFieldOf(field: string): string {
  if (!field.startsWith('seats')) return field;
  return field.endsWith('.strikes') ? 'strikes' : field.startsWith('seats[0]') ? 'score' : 'others';
}

/** The API puts `problem` after the field's path, and a player gets it after the form's label. */
export const bad = (field: string, problem: Message): BadField => ({
  field,
  problem: english(problem),
  words: msg(
    '{field, select, score {Your score} others {Other scores} strikes {Farkles in a row} points {Points this turn} dice {Dice in hand} faces {Faces thrown} flash {Flash to clear} piggyback {A piggyback} other {{field}}} {problem}.',
    { field: formFieldOf(field), problem },
  ),
});
