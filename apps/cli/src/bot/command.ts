import { BOT_LEVELS, type BotLevel } from '@rollbook/game';
import { InvalidArgumentError, type Command } from 'commander';
import type { BotFlags } from './bot.js';

function level(text: string): BotLevel {
  const found = BOT_LEVELS.find((each) => each === text.trim().toUpperCase());
  if (found) return found;
  throw new InvalidArgumentError(`It must be one of ${BOT_LEVELS.join(', ')}.`);
}

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Other games, or a timer in the bot's module, would keep the process alive. */
function exitOnceWritten(): void {
  setImmediate(() => process.stdout.write('', () => process.stderr.write('', () => process.exit())));
}

export function addBotCommand(program: Command): void {
  program
    .command('bot')
    .description('play a bot of your own on a server')
    .argument('<file>', 'a module whose default export takes a position and returns a move')
    .requiredOption('--server <url>', 'the server to play on')
    .option('--name <name>', "the program's name, under which its token is kept (default: the file's)")
    .option('--token <token>', 'play as the owner of this token (or ROLLBOOK_TOKEN)')
    .option('--play <preset>', 'play one game against the computer')
    .option('--against <level>', "the computer's level for --play (default: CASUAL)", level)
    .option('--game <id>', 'join this game; repeat for several', repeated)
    .option('--tournament <id>', 'enter this tournament; repeat for several', repeated)
    .addHelpText(
      'after',
      '\nWith --play, --game or --tournament it ends when they do. Otherwise it accepts challenges until stopped.',
    )
    .action(async (file: string, flags: BotFlags) =>
      (await import('./bot.js')).bot(file, flags).finally(exitOnceWritten),
    );
}
