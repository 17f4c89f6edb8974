import { secondOf } from '@rollbook/read-models';
import type { PastGame } from './inputs.js';

type Totals = Pick<PastGame, 'playedAt' | 'seats'>;

/** The game with each name, and each total, left blank in turn. A guest and a new name are alike. */
function withOneBlank({ playedAt, seats }: Totals, members: ReadonlySet<string>): string[] {
  const all = seats.map(
    ({ memberId = '', score }) => [members.has(memberId) ? memberId : '', score] as const,
  );
  return all.flatMap(([memberId, score], seat) => {
    const others = all.toSpliced(seat, 1).sort().join();
    return [`${memberId}:`, `:${score}`].map((half) => `${secondOf(playedAt)} ${others} ${half}`);
  });
}

/** Finds the known game that a row differs from in one name or one total, as when a typo has been mended. */
export class Lookalikes {
  private readonly ids = new Map<string, string[]>();
  private readonly taken = new Set<string>();

  constructor(private readonly members: ReadonlySet<string>) {}

  add(id: string, game: Totals): void {
    for (const key of withOneBlank(game, this.members))
      (this.ids.get(key) ?? this.ids.set(key, []).get(key)!).push(id);
  }

  /** Each known game answers for one row. */
  take(game: Totals): string | undefined {
    for (const key of this.ids.size > 0 ? withOneBlank(game, this.members) : []) {
      const ids = this.ids.get(key) ?? [];
      for (let id = ids.pop(); id !== undefined; id = ids.pop())
        if (!this.taken.has(id)) {
          this.taken.add(id);
          return id;
        }
    }
    return undefined;
  }
}
