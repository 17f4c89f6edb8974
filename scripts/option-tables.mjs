// The manual's tables of house rules, made from the games' own descriptions of their options.
import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

const GENERATED = /(?<=<!-- npm run schema writes these tables\. -->\n)[^]*(?=<!-- End of the tables\. -->)/;

/** The page at `path`, with its tables written afresh. `rules` is the library. */
export async function withOptionTables(path, { DICE_GAMES, OPTION_GROUPS, describeRange }) {
  const games = Object.values(DICE_GAMES);
  const options = new Map(games.toReversed().flatMap((game) => Object.entries(game.options)));

  function valuesOf(spec) {
    if (spec.kind === 'number') return describeRange(spec);
    if (spec.kind === 'choice') return spec.choices.map((choice) => `\`${choice}\``).join(', ');
    if (spec.kind === 'switch') return 'On or off';
    return `\`after\` ${describeRange(spec.after)}; \`points\` ${describeRange(spec.points)}; \`consecutive\``;
  }

  function row([option, spec]) {
    const own = games.filter((game) => option in game.options);
    const values = own.map((game) => valuesOf(game.options[option]));
    const alike = own.length > 1 && new Set(values).size === 1;
    const bounds = alike ? values[0] : own.map(({ name }, at) => `${name}: ${values[at]}`).join('. ');
    return `| \`${option}\` | ${spec.text} | ${spec.example} | ${bounds} |`;
  }

  const tables = OPTION_GROUPS.flatMap((group) => {
    const members = [...options].filter(([, spec]) => spec.group === group);
    const choices = members.flatMap(([option, { choices = [], meanings }]) =>
      choices.length === 0
        ? []
        : [
            '',
            `| \`${option}\` | Means |`,
            '|-|-|',
            ...choices.map((choice) => `| \`${choice}\` | ${meanings[choice].text} |`),
          ],
    );
    return [
      '',
      `### ${group}`,
      '',
      '| Option | Rule | Example | Values |',
      '|-|-|-|-|',
      ...members.map(row),
      ...choices,
    ];
  });
  const page = readFileSync(path, 'utf8').replace(GENERATED, () => `${tables.join('\n')}\n\n`);
  return format(page, { ...(await resolveConfig(path)), filepath: path });
}
