/** The memory that one operation holds. */
export interface Load {
  readonly bytes: number;
  /** Operations with the same text share one parsed document, so it counts once. */
  readonly document?: { readonly key: object; readonly bytes: number };
}

/** Gives back what was taken. Call it once. */
export type Release = () => void;

interface Holding {
  bytes: number;
  loads: number;
  /** How many of the loads use each document. */
  readonly users: Map<object, number>;
}

/** Counts the memory that each of many holders has. */
export class Tally {
  private readonly holdings = new Map<string, Holding>();

  /** What a holder would have, if it took this too. */
  with(holder: string, { bytes, document }: Load): number {
    const held = this.holdings.get(holder);
    return (held?.bytes ?? 0) + bytes + (document && !held?.users.has(document.key) ? document.bytes : 0);
  }

  take(holder: string, load: Load): Release {
    const { bytes, document } = load;
    const held = this.holdings.get(holder) ?? { bytes: 0, loads: 0, users: new Map<object, number>() };
    held.bytes = this.with(holder, load);
    held.loads += 1;
    if (document) held.users.set(document.key, (held.users.get(document.key) ?? 0) + 1);
    this.holdings.set(holder, held);
    return () => {
      held.bytes -= bytes;
      if (--held.loads === 0) this.holdings.delete(holder);
      if (!document) return;
      const others = held.users.get(document.key)! - 1;
      if (others > 0) return void held.users.set(document.key, others);
      held.users.delete(document.key);
      held.bytes -= document.bytes;
    };
  }
}
