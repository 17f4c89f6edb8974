import type { ApiError } from '@rollbook/client';
import { CommanderError } from 'commander';
import { printError, withIo, type Io } from './io.js';
import { newProgram, NO_VERDICT } from './program.js';
import { printable } from './terminal/printable.js';
import { ReportedError } from './terminal/reported-error.js';

/** Whoever named a server is told which one does not answer. */
async function messageOf(error: unknown): Promise<string> {
  if (!(error instanceof Error)) return String(error);
  if (error.name !== 'ApiError' || (error as ApiError).code === 'UNREACHABLE') return error.message;
  // Most commands never load the client.
  const [{ playerMessage }, { english }] = await Promise.all([
    import('@rollbook/client'),
    import('@rollbook/messages'),
  ]);
  return english(playerMessage(error));
}

/** Runs `rollbook` with these arguments, and leaves its exit code in `io`. */
export function run(args: readonly string[], io: Io): Promise<void> {
  let troubleCode = 1;

  /** A reader such as `head` may leave early, and a disk may fill. */
  function reportsOrExits(exitCode: number): void {
    troubleCode = exitCode;
    io.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      if (code !== 'EPIPE') printError(`rollbook: Cannot write the output: ${message}`);
      process.exit(io.exitCode ?? exitCode);
    });
  }

  return withIo(io, async () => {
    try {
      await newProgram(reportsOrExits).parseAsync(args, { from: 'user' });
    } catch (error) {
      if (error instanceof CommanderError) {
        io.exitCode = error.exitCode === 0 ? 0 : NO_VERDICT;
      } else {
        printError(`rollbook: ${printable(await messageOf(error))}`);
        if (error instanceof ReportedError) for (const line of error.details) printError(printable(line));
        io.exitCode = troubleCode;
      }
    }
  });
}
