// The manual's lists of house rules, made from the games' own descriptions of their options.
import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

const GENERATED = /(?<=<!-- npm run schema writes these lists\. -->\n)[^]*(?=<!-- End of the lists\. -->)/;
/** The text of a price: what it is for, and what 0 means. */
const PRICE = /^(?:The price of|One price for) (.+), or (0 .+)\.$/;

/** The page at `path`, with its lists written afresh. It is given the rules' library, and the function that words a message. */
export async function withOptionTables(path, { DICE_GAMES, OPTION_GROUPS, describeRange }, english) {
  const rangeOf = (spec) => english(describeRange(spec));
  const games = Object.values(DICE_GAMES);
  const options = new Map(games.toReversed().flatMap((game) => Object.entries(game.options)));

  function valuesOf(spec) {
    if (spec.kind === 'number') return rangeOf(spec);
    if (spec.kind !== 'penalty') return '';
    return `\`after\` ${rangeOf(spec.after)}; \`points\` ${rangeOf(spec.points)}; \`consecutive\``;
  }

  /** In brackets: the option's game and its values, where there is anything to say. */
  function boundsOf(option) {
    const own = games.filter((game) => option in game.options);
    const values = own.map((game) => valuesOf(game.options[option]));
    const alike = own.length > 1 && new Set(values).size === 1;
    const named = own.map(({ name }, at) => (values[at] ? `${name}: ${values[at]}` : name));
    const bounds = alike ? values[0] : named.join('; ');
    return bounds && ` (${bounds})`;
  }

  function item([option, { kind, text, example, choices = [], meanings }]) {
    return [
      `- \`${option}\`${boundsOf(option)}: ${text}${kind === 'switch' ? ` _${english(example)}_` : ''}`,
      ...choices.map((choice) => `  - \`${choice}\`: ${meanings[choice].text}`),
    ];
  }

  /** Prices with the same bounds, and the same meaning for 0, share a list. */
  function priceLists(prices) {
    const alike = new Map();
    for (const [option, { text }] of prices) {
      const [, what, zero] = PRICE.exec(text);
      const opening = `Each of these is a price${boundsOf(option)}, or ${zero}:`;
      alike.set(opening, [...(alike.get(opening) ?? []), `- \`${option}\`: ${what}`]);
    }
    return [...alike].flatMap(([opening, members]) => ['', opening, '', ...members]);
  }

  const isPrice = ([, { text }]) => PRICE.test(text);
  const lists = OPTION_GROUPS.flatMap((group) => {
    const members = [...options].filter(([, spec]) => spec.group === group);
    return [
      '',
      `### ${group}`,
      '',
      ...members.filter((member) => !isPrice(member)).flatMap(item),
      ...priceLists(members.filter(isPrice)),
    ];
  });
  const page = readFileSync(path, 'utf8').replace(GENERATED, () => `${lists.join('\n')}\n\n`);
  return format(page, { ...(await resolveConfig(path)), filepath: path });
}
