import { Query, QueryHandler } from '@nestjs/cqrs';
import { downtimeSince, ReadModels } from '@rollbook/read-models';

/** Added for each outage: as long as our clients wait between tries. */
const RECONNECT_MS = 3000;

/** The milliseconds that a wait is owed for outages since it began, beyond those that it has been given. */
export class GetTimeOwed extends Query<number> {
  constructor(
    readonly since: string,
    readonly given: number,
  ) {
    super();
  }
}

@QueryHandler(GetTimeOwed)
export class GetTimeOwedHandler {
  constructor(private readonly readModels: ReadModels) {}

  async execute({ since, given }: GetTimeOwed): Promise<number> {
    const outages = await this.readModels.query((db) => downtimeSince(db, since));
    return Math.max(outages.reduce((sum, ms) => sum + ms + RECONNECT_MS, 0) - given, 0);
  }
}
