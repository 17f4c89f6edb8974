/** An error with lines to print below its message. A message itself is always printed as one line. */
export class ReportedError extends Error {
  constructor(
    message: string,
    readonly details: readonly string[],
  ) {
    super(message);
  }
}
