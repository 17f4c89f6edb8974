import { Command, CommandHandler } from '@nestjs/cqrs';
import { text } from '@rollbook/messages';
import {
  badInput,
  Clock,
  DomainError,
  keyedLock,
  Randomness,
  Repository,
  stamped,
  type ToAppend,
} from '../../platform/index.js';
import { clubStream, type Club, type ClubEvent, type ResultsImport } from '../club-stream.js';
import { receiptFor } from '../clubs.handlers.js';
import { requireOpen, requireOrganiser } from '../decide.js';
import { FinishImports } from './finish-imports.js';
import { importStream } from './import-stream.js';
import type { PastGameInput } from './inputs.js';
import { inSteps, KnownGames, type Lookalike, type Pace } from './known-games.js';
import { planImport } from './plan-import.js';
import { organisedClub } from './record-result.js';

export interface ImportReport {
  readonly importId: string | null;
  readonly newGames: number;
  readonly alreadyThere: number;
  readonly ties: number;
  readonly newIndexes: readonly number[];
  readonly lookalikes: readonly Lookalike[];
  readonly newMembers: readonly string[];
}

/** How an import counts against its sender's limits. */
export interface Allowance {
  readonly pace: Pace;
  /** Refuses if so many games may not be stored. */
  store(games: number): Promise<void>;
}

export class ImportResults extends Command<ImportReport> {
  constructor(
    readonly clubId: string,
    readonly playerId: string,
    readonly games: readonly PastGameInput[],
    readonly dryRun: boolean,
    readonly commandId: string | undefined,
    readonly allowance: Allowance,
  ) {
    super();
  }
}

/** All that a plan rests on. */
const groundsOf = ({ members, imports }: Club): string =>
  JSON.stringify([members.map(({ name, removed }) => [name, removed]), imports.map(({ status }) => status)]);

class ClubChanged extends DomainError {
  constructor() {
    super(
      'UNAVAILABLE',
      text('The club changed while the import was checked. Nothing was added. Try again.'),
    );
  }
}

/** The games are stored first, where they count for nothing. One append to the club then decides the whole import. */
@CommandHandler(ImportResults)
export class ImportResultsHandler {
  private readonly clubs = keyedLock();

  constructor(
    private readonly repository: Repository,
    private readonly known: KnownGames,
    private readonly imports: FinishImports,
    private readonly clock: Clock,
    private readonly randomness: Randomness,
  ) {}

  async execute(command: ImportResults): Promise<ImportReport> {
    await organisedClub(this.repository, command.clubId, command.playerId);
    return this.clubs.acquire(command.clubId, () =>
      this.attempt(command).catch((error: unknown) => {
        if (error instanceof ClubChanged) return this.attempt(command);
        throw error;
      }),
    );
  }

  private async attempt({
    clubId,
    playerId: by,
    games: given,
    dryRun,
    commandId,
    allowance,
  }: ImportResults): Promise<ImportReport> {
    const club = await this.imports.finish(clubId);
    const at = this.clock.now();
    const plan = await planImport(club, given, this.known, at, allowance.pace);
    const { games, lookalikes, newMembers, events } = plan;
    const counts = {
      alreadyThere: given.length - games.length - lookalikes.length,
      ties: games.filter(({ winner }) => winner === null).length,
    };
    const planned = {
      importId: null,
      newGames: games.length,
      ...counts,
      newIndexes: dryRun ? plan.newIndexes : [],
      lookalikes,
      newMembers: newMembers.map(({ name }) => name),
    };
    if (dryRun) return planned;

    if (games.length > 0) await allowance.store(games.length);
    const id = this.randomness.id();
    for await (const [step] of inSteps(games, allowance.pace))
      await this.repository.change(importStream(id), () =>
        stamped([{ type: 'GamesStaged', data: { clubId, games: step } }], at),
      );
    const decide = (now: Club | null): ToAppend => {
      requireOrganiser(now!, by);
      requireOpen(now!);
      if (games.length === 0) return { events: [] };
      if (groundsOf(now!) !== groundsOf(club)) throw new ClubChanged();
      const { preset, houseRules } = now!;
      const data = {
        id,
        by,
        at,
        preset,
        houseRules,
        games: games.length,
        ...counts,
        memberIds: newMembers.map((each) => each.id),
      };
      const all: ClubEvent[] = [{ type: 'ImportBegan', data }, ...events];
      return stamped(all, at, { by });
    };
    const receipt = commandId === undefined ? undefined : receiptFor(`${by}:${commandId}`, given);
    const began = (await this.repository.change(clubStream(clubId), decide, receipt)).events[0];
    if (!began) return planned;
    const { members } = await this.imports.finish(clubId);
    const {
      id: importId,
      games: newGames,
      alreadyThere,
      ties,
      memberIds,
    } = began.data as unknown as ResultsImport;
    const names = new Map(members.map((member) => [member.id, member.name]));
    return {
      ...planned,
      importId,
      newGames,
      alreadyThere,
      ties,
      newMembers: memberIds.map((each) => names.get(each)!),
    };
  }
}

export class TakeBackImport extends Command<Club> {
  constructor(
    readonly clubId: string,
    readonly playerId: string,
    readonly importId: string,
  ) {
    super();
  }
}

@CommandHandler(TakeBackImport)
export class TakeBackImportHandler {
  constructor(
    private readonly repository: Repository,
    private readonly imports: FinishImports,
    private readonly clock: Clock,
  ) {}

  async execute({ clubId, playerId, importId }: TakeBackImport): Promise<Club> {
    await organisedClub(this.repository, clubId, playerId);
    // So that no game can be made after the others have been taken out.
    const { imports } = await this.imports.finish(clubId);
    if (!imports.some(({ id }) => id === importId))
      throw badInput('importId', 'must be an import of this club');
    await this.repository.change(clubStream(clubId), (club) => {
      requireOrganiser(club!, playerId);
      const stands = club!.imports.some(({ id, status }) => id === importId && status === 'ADDED');
      return stamped(stands ? [{ type: 'TakingBackBegan', data: { importId } }] : [], this.clock.now(), {
        by: playerId,
      });
    });
    return this.imports.finish(clubId);
  }
}
