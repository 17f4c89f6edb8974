import { Query, QueryHandler } from '@nestjs/cqrs';
import type { Frame } from '@rollbook/record';
import { Games, snapshotAt } from '../games/index.js';

/** The frames after one version and through another, or up to any damage. */
export class ReadFrames extends Query<Frame[]> {
  constructor(
    readonly gameId: string,
    readonly after: number,
    readonly through: number,
  ) {
    super();
  }
}

@QueryHandler(ReadFrames)
export class ReadFramesHandler {
  constructor(private readonly games: Games) {}

  async execute({ gameId, after, through }: ReadFrames): Promise<Frame[]> {
    const snapshot = snapshotAt((await this.games.find(gameId))?.stored ?? null, after);
    const frames: Frame[] = [];
    for await (const page of this.games.frames(gameId, snapshot, through))
      frames.push(...page.filter(({ event }) => event.version > after));
    return frames;
  }
}
