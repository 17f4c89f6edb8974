import { BOT_LEVELS, MAX_SEATS } from '@rollbook/game';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Entrant } from './batch.js';
import type { SimulateFlags } from './simulate.js';

const MAX_GAMES = 10_000_000;

function jsonObject(text: string): object {
  try {
    const value: unknown = JSON.parse(text);
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  } catch {
    // Told below.
  }
  throw new InvalidArgumentError('It must be a JSON object, such as {"target": 3000}.');
}

/** Commas or spaces part the bots, but a path that starts as one and ends in an extension may hold spaces. */
const BOT_NAME = /(?:\.{0,2}[\\/]|[a-z]:\\)[^,]*?\.[cm]?[jt]s(?=[\s,]|$)|[^\s,]+/gi;

function bots(text: string): Entrant[] {
  const names = text.match(BOT_NAME) ?? [];
  const found = names.flatMap((name): Entrant | [] =>
    /[./\\]/.test(name) ? { file: name } : (BOT_LEVELS.find((level) => level === name.toUpperCase()) ?? []),
  );
  if (found.length === names.length && found.length >= 1 && found.length <= MAX_SEATS) return found;
  throw new InvalidArgumentError(
    `It must list 1 to ${MAX_SEATS} of ${BOT_LEVELS.join(', ')}, or modules such as ./mine.mjs.`,
  );
}

function games(text: string): number {
  const count = Number(text.replace(/[,_](?=\d{3}\b)/g, ''));
  if (Number.isInteger(count) && count >= 1 && count <= MAX_GAMES) return count;
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MAX_GAMES}.`);
}

const houseRules = (): Option =>
  new Option('--house-rules <json>', 'changes to the preset, named as in the API').argParser(jsonObject);

export function addSolverCommands(program: Command): void {
  program
    .command('solve')
    .description('solve a preset afresh: the best turn, solo play and two seats')
    .argument('<preset>', 'such as wimpout-300')
    .addOption(houseRules())
    .option('--out <dir>', 'write the tables to this folder')
    .option('--json', 'print the results as JSON')
    .action(async (preset: string, flags: object) => (await import('./solve.js')).solve(preset, flags));

  program
    .command('simulate')
    .description('play bots against each other, and count their wins')
    .argument('[preset]', 'the rules', 'wimpout-300')
    .addOption(houseRules())
    .addOption(
      new Option('--bots <levels>', 'a level or a module of your own for each seat, comma-separated')
        .argParser(bots)
        .default(['MASTER', 'STEADY'], 'MASTER,STEADY'),
    )
    .option('--games <count>', 'how many games', games, 1000)
    .option('--seed <text>', 'the same seed gives the same games', '1')
    .option('--without-luck', "take the luck out of the first seat's win rate, and of the calibration")
    .option('--calibration', 'compare the forecast at each turn with what happened')
    .option('--json', 'print the results as JSON')
    .action(async (preset: string, flags: SimulateFlags) =>
      (await import('./simulate.js')).simulate(preset, flags),
    );
}
