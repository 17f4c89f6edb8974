/** Wakes whoever is waiting for news. Compare `count` before and after a look, so that none is missed. */
export class Notifier {
  count = 0;
  private readonly sleepers = new Set<() => void>();

  notify(): void {
    this.count += 1;
    for (const wake of this.sleepers) wake();
  }

  /** Resolves at the next notice, when `signal` aborts, or after `ms`. */
  wait(signal: AbortSignal, ms?: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', wake);
        this.sleepers.delete(wake);
        resolve();
      };
      const timer = ms === undefined ? undefined : setTimeout(wake, ms);
      signal.addEventListener('abort', wake);
      this.sleepers.add(wake);
      if (signal.aborted) wake();
    });
  }
}
