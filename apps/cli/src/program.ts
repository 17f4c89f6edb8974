import { readFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { addBotCommand } from './bot/command.js';
import { io } from './io.js';
import { addOperatorCommands, DATA, PLAYER, SINCE } from './operator/commands.js';
import { addSolverCommands } from './solve/commands.js';

// Each command is loaded when it is run, so that none pays for another's imports.

const { version } = JSON.parse(
  readFileSync(new URL('../../../../package.json', import.meta.url), 'utf8'),
) as { version: string };

/** For `verify` and `audit`, 1 means that the audit failed, so no other trouble may end with it. */
export const NO_VERDICT = 2;

/** A hash or a key, as people paste them. */
function hex(text: string): string {
  const digits = text.trim().toLowerCase();
  if (/^[0-9a-f]{64}$/.test(digits)) return digits;
  throw new InvalidArgumentError('It must be 64 hex digits.');
}

/** Its variable keeps a password out of the process list. */
function storeOption(name: string, description: string): Option {
  return new Option(`--${name} <store>`, description)
    .env(`ROLLBOOK_MIGRATE_${name.toUpperCase()}`)
    .makeOptionMandatory();
}

/** A command whose product is its output calls `reportsOrExits` with the exit code for any trouble. */
export function newProgram(reportsOrExits: (exitCode: number) => void): Command {
  const program = new Command('rollbook')
    .description('Farkle and Cosmic Wimpout, with every move on the record.')
    .version(version)
    .configureOutput({
      writeOut: (text) => io().stdout.write(text),
      writeErr: (text) => io().stderr.write(text),
    })
    .exitOverride();

  program
    .command('serve')
    .description('run the API and the web app')
    .option('--port <port>', 'the port to listen on (default: 4000)')
    .addOption(new Option('--lan', 'let phones on the same Wi-Fi in, and print a QR code').preset('on'))
    .option('--host <host>', 'the address to listen on (default: 127.0.0.1)')
    .option(...DATA)
    .action(async (flags: object) => (await import('./serve.js')).serve(flags));

  program
    .command('play')
    .description('play in the terminal, with no server needed')
    .argument('[game]', 'the id of a game to resume, join or watch, or a link to it')
    .option(...DATA)
    .addOption(new Option('--server <url>', 'play on this server instead of a data folder').conflicts('data'))
    .option('--token <token>', 'play as the owner of this token, from now on (or ROLLBOOK_TOKEN)')
    .action(async (game: string | undefined, flags: object) => {
      reportsOrExits(1);
      await (await import('./play/play.js')).play(game, flags);
    });

  program
    .command('replay')
    .description('step through a game, or print its transcript when piped')
    .argument('<game>', "a record file, - for standard input, a game's id, or a link to it")
    .option(...DATA)
    .addOption(new Option('--server <url>', 'ask this server instead of a data folder').conflicts('data'))
    .action(async (game: string, flags: object) => {
      reportsOrExits(1);
      await (await import('./replay/replay.js')).replay(game, flags);
    });

  program
    .command('rebuild')
    .description('rebuild the lists, statistics and high scores from the event log')
    .option(...DATA)
    .action(async (flags: object) => (await import('./rebuild.js')).rebuild(flags));

  program
    .command('migrate')
    .description('copy every event to another store; run it again to resume or catch up')
    .addOption(storeOption('from', 'the store to copy'))
    .addOption(storeOption('to', 'the store to fill'))
    .addHelpText('after', '\nA store is a data folder, a postgres:// URL or a kurrentdb:// or esdb:// URL.')
    .action(async (flags: { from: string; to: string }) => (await import('./migrate.js')).migrate(flags));

  program
    .command('export')
    .description("write a game's record to standard output, or every game's to a folder")
    .argument('[id]', "the game's id, or a link to the game or its replay")
    .addOption(
      new Option('--all <dir>', 'write a record for each game; run it again to resume or catch up').conflicts(
        'server',
      ),
    )
    .option(...DATA)
    .addOption(new Option('--server <url>', 'ask this server instead of a data folder').conflicts('data'))
    .action(async (id: string | undefined, flags: { all?: string; data?: string }, command: Command) => {
      reportsOrExits(1);
      if ((id === undefined) === (flags.all === undefined))
        command.error("error: give either a game's id or --all <dir>");
      if (flags.all !== undefined)
        await (await import('./operator/export-all.js')).exportAll(flags.all, flags);
      else await (await import('./export.js')).exportGame(id!, flags);
    });

  program
    .command('verify')
    .description("check a record's chain, rules, dice and bots, with no server")
    .argument('<file>', 'the record, a folder of records, or - for standard input')
    .option('--head <hash>', 'the hash of any event, kept from the game', hex)
    .option(
      '--key <key>',
      'a public key that must have signed it; repeat to allow several',
      (key, keys?: string[]) => [...(keys ?? []), hex(key)],
    )
    .option('--json', 'print the audit as JSON')
    .addHelpText(
      'after',
      '\nExit: 0 passed, 1 failed, 2 unreadable or not wholly audited, 3 sound so far but unfinished.',
    )
    .action(async (file: string, flags: object) => {
      reportsOrExits(NO_VERDICT);
      await (await import('./verify/verify.js')).verify(file, flags);
    });

  program
    .command('audit')
    .description('audit every stored game, the read models and the dice; or only some games')
    .option(...PLAYER)
    .option(...SINCE)
    .option(...DATA)
    .option('--json', 'print the report as JSON')
    .addHelpText('after', '\nExit: 0 passed, 1 failed, 2 the audit could not be completed.')
    .action(async (flags: object) => {
      reportsOrExits(NO_VERDICT);
      await (await import('./audit/audit.js')).audit(flags);
    });

  addOperatorCommands(program, () => reportsOrExits(1));
  addSolverCommands(program);
  addBotCommand(program);

  return program;
}
