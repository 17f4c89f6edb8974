import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { text } from '@rollbook/messages';
import { Organises, type StoredGame } from '../games/index.js';
import { Clock, DomainError, newId, Repository, stamped } from '../platform/index.js';
import { hashOfCode, Players } from '../players/index.js';
import {
  codeOf,
  codeStream,
  scorersStream,
  type Pass,
  type ScorerEvent,
  type ScorerTable,
} from './streams.js';

export function tableOf({ fixture, firstSheet, seating: { clubId }, game }: StoredGame): ScorerTable {
  return {
    ownerId: fixture?.tournamentId ?? firstSheet,
    table: fixture?.table ?? null,
    clubId,
    creator: clubId === null ? game.setup.creator : null,
  };
}

const opens = (code: string, pass: Pass): boolean => hashOfCode(code) === hashOfCode(codeOf(pass));

const noSuchCode = (): DomainError =>
  new DomainError(
    'NOT_FOUND',
    text(
      'This code does not work. It is mistyped, or has been replaced. Ask whoever runs the game for the present one.',
    ),
  );

/** The codes of tables, and who keeps the score by them. */
@Injectable()
export class Scorers {
  constructor(
    private readonly repository: Repository,
    private readonly players: Players,
    private readonly queries: QueryBus,
    private readonly clock: Clock,
  ) {}

  /**
   * The table's code, for a host, and null for anyone else. Who has seen it is stored first, so that it can end with
   * their role. A new one is made if none works, or the one that works is `replacing`.
   */
  async show(at: ScorerTable, playerId: string, replacing?: string): Promise<string | null> {
    if (!(await this.isHost(at, playerId))) return null;
    const { table } = at;
    const known = await this.passOf(at);
    const spent =
      known && ((replacing !== undefined && opens(replacing, known)) || !(await this.works(at, known)));
    const pass = await this.change(at, (now) => {
      if (!now || (spent && now.salt === known.salt))
        return [{ type: 'ScorerCodeMade', data: { table, salt: newId(), playerId } }];
      return now.hosts.includes(playerId) ? [] : [{ type: 'ScorerCodeShown', data: { table, playerId } }];
    });
    const code = codeOf(pass);
    await this.repository.change(codeStream(code), (filed) =>
      stamped(filed ? [] : [{ type: 'ScorerCodeFiled', data: { ...at } }], this.clock.now()),
    );
    return code;
  }

  /** Once `code` has been replaced, this gives the present one and changes nothing. */
  async replace(code: string, playerId: string): Promise<string> {
    const at = await this.repository.read(codeStream(code));
    if (!at) throw noSuchCode();
    const next = await this.show(at, playerId, code);
    if (next === null)
      throw new DomainError('FORBIDDEN', text('Only those who run the game can replace its code.'));
    return next;
  }

  /** The table of a code that works now. */
  async find(code: string): Promise<ScorerTable | null> {
    const at = await this.repository.read(codeStream(code));
    const pass = at && (await this.passOf(at));
    return pass && opens(code, pass) && (await this.works(at, pass)) ? at : null;
  }

  /** A host who uses a code has seen it, and does not become a scorer, or they would outlast their role. */
  async join(code: string, playerId: string): Promise<ScorerTable> {
    const at = await this.find(code);
    if (!at) throw noSuchCode();
    if ((await this.show(at, playerId)) !== null) return at;
    await this.change(at, (now) => {
      if (!now || !opens(code, now)) throw noSuchCode();
      return now.scorers.includes(playerId)
        ? []
        : [{ type: 'ScorerJoined', data: { table: at.table, playerId } }];
    });
    return at;
  }

  /** The host in whose name a player keeps this table's score, or null if they do not. */
  async hostFor(at: ScorerTable, playerId: string): Promise<string | null> {
    const pass = await this.passOf(at);
    return pass?.scorers.includes(playerId) && (await this.works(at, pass)) ? pass.hosts[0]! : null;
  }

  private async passOf({ ownerId, table }: ScorerTable): Promise<Pass | undefined> {
    return (await this.repository.read(scorersStream(ownerId))).get(table);
  }

  private async change(
    { ownerId, table }: ScorerTable,
    decide: (pass?: Pass) => ScorerEvent[],
  ): Promise<Pass> {
    const { state } = await this.repository.change(scorersStream(ownerId), (passes) =>
      stamped(decide(passes.get(table)), this.clock.now()),
    );
    return state.get(table)!;
  }

  private async works(at: ScorerTable, { hosts }: Pass): Promise<boolean> {
    return (await Promise.all(hosts.map((id) => this.isHost(at, id)))).every(Boolean);
  }

  private async isHost({ clubId, creator }: ScorerTable, playerId: string): Promise<boolean> {
    const runs =
      clubId === null ? playerId === creator : await this.queries.execute(new Organises(clubId, playerId));
    const player = runs ? await this.players.find(playerId) : null;
    return player !== null && !player.banned && !player.erased;
  }
}
