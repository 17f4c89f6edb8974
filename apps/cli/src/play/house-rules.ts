import { english } from '@rollbook/messages';
import {
  describeValue,
  diceGameOf,
  OPTION_GROUPS,
  resolveRules,
  type HouseRules,
  type OptionSpec,
  type Penalty,
  type Preset,
  type Rules,
} from '@rollbook/rules';
import type { Prompter } from '../terminal/prompter.js';
import { askNumber, choose, confirm } from '../terminal/questions.js';

const USUAL_PENALTY: Penalty = { after: 3, points: 500, consecutive: true };

/** The questions for one house rule, made from the game's own account of the option. */
async function askOption(io: Prompter, spec: OptionSpec, value: unknown): Promise<unknown> {
  io.say(`${spec.text} Example: ${english(spec.example)}`, 'dim');
  const question = `${spec.label}?`;
  if (spec.kind === 'number') return askNumber(io, question, value as number, spec);
  if (spec.kind === 'switch') return confirm(io, question, !value);
  if (spec.kind === 'choice') {
    const options = spec.choices.map((choice) => {
      const { label, text } = spec.meanings[choice]!;
      return { label, note: text, value: choice, aliases: [choice] };
    });
    return choose(io, question, options, value);
  }
  if (!(await confirm(io, question, true))) return null;
  const { after, points, consecutive } = (value as Penalty | null) ?? USUAL_PENALTY;
  return {
    after: await askNumber(io, 'At which strike?', after, spec.after),
    points: await askNumber(io, 'How many points?', points, spec.points),
    consecutive: await confirm(io, 'Only in a row?', consecutive),
  };
}

/** Changes one option after another, until the player is done and the mix can be played. */
export async function askHouseRules(
  io: Prompter,
  { id, rules }: Preset<Rules>,
  given: HouseRules,
): Promise<HouseRules> {
  const { options } = diceGameOf(rules);
  const grouped = OPTION_GROUPS.flatMap((group) =>
    Object.keys(options).filter((name) => options[name]!.group === group),
  );
  for (let chosen = given; ;) {
    const values: HouseRules = { ...rules, ...chosen };
    // A rule for six dice stays while it is in the way, so that it can be turned off.
    const isOffered = (name: string): boolean =>
      !(values.diceCount === 5 && options[name]!.needsSixDice && !chosen[name]);
    const picked = await choose(io, 'Change which rule?', [
      { label: 'Done', value: 'DONE' },
      ...grouped.filter(isOffered).map((name) => {
        const spec = options[name]!;
        return {
          label: spec.label,
          note: english(describeValue(spec, values[name])),
          value: name,
          aliases: name === 'target' ? [name, 'goal'] : [name],
        };
      }),
      { label: 'Standard rules', note: 'take every change back', value: 'STANDARD', aliases: ['reset'] },
    ]);
    if (picked === 'STANDARD') chosen = {};
    else if (picked !== 'DONE')
      chosen = { ...chosen, [picked]: await askOption(io, options[picked]!, values[picked]) };
    else {
      const resolved = resolveRules(id, chosen);
      if ('rules' in resolved) return resolved.houseRules ?? {};
      io.say(english(resolved.words), 'yellow');
    }
  }
}
