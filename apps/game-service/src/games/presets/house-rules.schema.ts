import { english } from '@rollbook/messages';
import { describeRange, DICE_GAMES, type OptionSpec } from '@rollbook/rules';

const GAMES = Object.values(DICE_GAMES);
const OPTIONS = new Map(GAMES.flatMap(({ options }) => Object.entries(options)));

const quoted = (text: string): string => JSON.stringify(text);

function typeOf(spec: OptionSpec): string {
  return spec.kind === 'choice'
    ? spec.type
    : { number: 'Int', switch: 'Boolean', penalty: 'PenaltyInput' }[spec.kind];
}

function fieldOf([option, spec]: [string, OptionSpec]): string {
  const games = GAMES.filter(({ options }) => option in options);
  const shared = games.length > 1;
  const bounds = games.flatMap(({ name, options: { [option]: own } }) =>
    own?.kind === 'number' ? `${english(describeRange(own))}${shared ? ` in ${name}` : ''}.` : [],
  );
  const text = [...(shared ? [] : [`${games[0]!.name}:`]), spec.text, ...bounds].join(' ');
  return `${quoted(text)} ${option}: ${typeOf(spec)}`;
}

function enumOf(spec: OptionSpec): string {
  if (spec.kind !== 'choice') return '';
  const values = spec.choices.map((choice) => `${quoted(spec.meanings[choice]!.text)} ${choice}`);
  return `${quoted(spec.text)} enum ${spec.type} { ${values.join('\n')} }`;
}

/** Made from the games' own descriptions of their options. */
export const HOUSE_RULES_SCHEMA = /* GraphQL */ `
  "Overrides the preset. Null leaves an option alone, but turns a penalty off. An option of the other game, a value out of bounds or a mix that cannot be played is BAD_USER_INPUT."
  input HouseRulesInput {
    ${[...OPTIONS].map(fieldOf).join('\n')}
  }

  "What repeated farkles cost."
  input PenaltyInput {
    "The strike that is charged: 1 to 10."
    after: Int!
    "The charge: a multiple of 50, from 50 to 2000."
    points: Int!
    "Whether a bank returns the strikes to 0."
    consecutive: Boolean! = false
  }

  ${[...OPTIONS.values()].map(enumOf).join('\n')}
`;
