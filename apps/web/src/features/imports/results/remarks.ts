/** A whole sentence that names its line. */
export interface Remark {
  readonly line: number;
  readonly text: string;
}

class BadRow extends Error {}

export function bad(text: string): never {
  throw new BadRow(text);
}

/** Does the work of one line, and lists its fault if it has one. */
export function attempt(faults: Remark[], line: number, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof BadRow)) throw error;
    faults.push({ line, text: error.message });
  }
}
