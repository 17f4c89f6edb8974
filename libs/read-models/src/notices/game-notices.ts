import { later, patienceOf, restartsClock, resultOf, type EventOf, type Setup } from '@rollbook/game';
import { pendingAfter, pendingFrom, type PendingResult } from '../pending-result.js';
import type { GameFact } from '../projection.js';
import { flag } from '../tables.js';
import { idOfNotice, type NoticeKind, type NoticeRow } from './notice.js';

/** What is kept of an unfinished game in which someone may have to be told something. */
export interface NoticedGame extends PendingResult, Pick<Setup, 'preset' | 'moveSeconds' | 'idleSeconds'> {
  readonly keptFor: readonly (string | null)[];
  /** By seat, the players of a club's pairing, who hold no seat themselves. */
  readonly called: readonly (string | null)[];
  readonly started: boolean;
  /** Whoever started it, and all who have since read a notice of it, opened it or moved in it. */
  readonly told: readonly string[];
  readonly onTurn: string | null;
}

/** Time for an open page to say that its player has seen the notice. */
const PUSH_DELAY_MS = 5000;
/** With a shorter clock, people stay at the table, and a push for each turn would be noise. */
const SLOW_SECONDS = 600;
/** With a shorter clock, a warning would come too late to help. */
const WARNED_SECONDS = 60;
const MOST_WARNING_MS = 24 * 60 * 60 * 1000;
const OWN_MOVES = new Set(['ThrowRequested', 'DiceRolled', 'DiceSetAside', 'PointsBanked']);

const seated = ({ seats }: NoticedGame): string[] => [
  ...new Set(seats.flatMap((seat) => seat.playerId ?? [])),
];

function noticed(fact: EventOf<'GameCreated'> & GameFact): NoticedGame | null {
  const { preset, seats, moveSeconds, idleSeconds, keptFor = [], commitment } = fact.data;
  const called = (fact.meta.called ?? []) as NoticedGame['called'];
  const clocked = moveSeconds !== null && commitment !== null;
  if (!clocked && called.length === 0 && seats.every(({ kind }) => kind !== 'OPEN')) return null;
  const pending = pendingFrom(fact);
  // A pairing from before rules version 3 does not say in its events that it is one.
  const terms = { ...pending.terms, fixedSeats: fact.meta.fixture !== undefined };
  return {
    ...pending,
    terms,
    preset,
    moveSeconds,
    idleSeconds,
    keptFor,
    called,
    started: false,
    told: [],
    onTurn: null,
  };
}

/** One game's notices, as its events and its players' reading change them. */
export class GameNotices {
  constructor(
    public game: NoticedGame | null,
    public rows: NoticeRow[],
    /** The players who have asked for pushes. */
    private readonly pushed: ReadonlySet<string>,
  ) {}

  hear(fact: GameFact): void {
    if (fact.type === 'GameCreated') this.game = noticed(fact);
    if (!this.game) return;
    this.game = pendingAfter(this.game, fact);
    // Earlier releases did not say whom an event concerns, and their games are no news.
    const isNews = fact.meta.people !== undefined;
    if (typeof fact.meta.startedBy === 'string') this.noteTold(fact.meta.startedBy);
    if (fact.type === 'GameEnded') return this.end(fact, isNews);
    if (fact.type === 'GameStarted') this.start(fact, isNews);
    else if (!this.game.started) this.hearLobby(fact);
    else if (fact.type === 'GameReopened') this.rows = [];
    else if (!this.game.terms.onTotals) this.hearPlay(fact);
  }

  read(playerId: string, id: string): void {
    const row = this.find(playerId, id);
    if (row) Object.assign(row, { seen: 1, push_at: null });
    if (row && this.game?.started) this.noteTold(playerId);
  }

  sent(playerId: string, id: string): void {
    const row = this.find(playerId, id);
    if (row) row.push_at = null;
  }

  private hearLobby(fact: GameFact): void {
    const { creator, keptFor, terms } = this.game!;
    if (terms.fixedSeats) return;
    if (fact.type === 'GameCreated')
      for (const playerId of keptFor.filter((id) => id !== null))
        this.tell(playerId, fact.meta.rematchOf ? 'REMATCH' : 'CHALLENGE', fact, { other_id: creator });
    if (fact.type === 'SeatTaken' && fact.data.playerId !== creator) {
      const { playerId, seat } = fact.data;
      this.drop((row) => row.player_id === playerId);
      this.tell(creator, keptFor[seat] ? 'ACCEPTED' : 'JOINED', fact, { other_id: playerId });
    }
    if (fact.type === 'SeatLeft')
      this.drop((row) => row.player_id === creator && !seated(this.game!).includes(row.other_id!));
  }

  private start(fact: GameFact, isNews: boolean): void {
    const game = this.game!;
    const { terms, called } = game;
    const people = terms.onTotals && terms.fixedSeats ? called.filter((id) => id !== null) : seated(game);
    this.rows = [];
    this.game = { ...game, started: true, told: isNews ? game.told : people };
    for (const playerId of people.filter((id) => !this.game!.told.includes(id)))
      this.tell(playerId, terms.fixedSeats ? 'GAME_READY' : 'STARTED', fact);
  }

  private hearPlay(fact: GameFact): void {
    const { seats, moveSeconds, onTurn } = this.game!;
    if (fact.type === 'ChainCommitted') this.noteTold(seats[fact.data.seat]!.playerId!);
    if (OWN_MOVES.has(fact.type) && onTurn !== null)
      for (const row of this.rows) if (row.kind !== 'CLOCK') this.read(onTurn, idOfNotice(row));
    if (fact.type === 'TurnStarted') {
      const { playerId } = seats[fact.data.seat]!;
      this.game = { ...this.game!, onTurn: playerId };
      this.drop(({ kind }) => kind === 'TURN' || kind === 'CLOCK');
      const slow = seated(this.game).length > 1 && (moveSeconds ?? Infinity) >= SLOW_SECONDS;
      const beingCalled = this.rows.some((row) => row.player_id === playerId && row.push_at !== null);
      if (playerId !== null) this.tell(playerId, 'TURN', fact, slow && !beingCalled ? {} : { push_at: null });
    }
    if (restartsClock(fact.type)) this.warn(fact);
    if (fact.type === 'ClockExtended')
      for (const row of this.rows.filter(({ kind, at }) => kind === 'CLOCK' && at > fact.at)) {
        row.at = later(row.at, fact.data.milliseconds);
        row.push_at &&= later(row.push_at, fact.data.milliseconds);
      }
  }

  /** The warning shows when a quarter of the time is left, or a day. */
  private warn(fact: GameFact): void {
    const game = this.game!;
    const ms = 1000 * (patienceOf(game, true) ?? 0);
    if (game.onTurn === null || ms < 1000 * WARNED_SECONDS) return;
    const at = later(fact.at, ms - Math.min(ms / 4, MOST_WARNING_MS));
    this.tell(game.onTurn, 'CLOCK', { ...fact, at });
  }

  private end(fact: EventOf<'GameEnded'> & GameFact, isNews: boolean): void {
    const game = this.game!;
    const { creator, seats, terms, keptFor, called } = game;
    const { reason } = fact.data;
    const people = seated(game);
    this.rows = [];
    if (isNews && reason === 'DECLINED') {
      const [other_id = null, ...more] = new Set(keptFor.filter((id) => id !== null && !people.includes(id)));
      this.tell(creator, 'DECLINED', fact, { other_id: more.length === 0 ? other_id : null });
    } else if (called.length > 0) {
      const result = fact.meta.calledOff ? null : resultOf(game, fact);
      for (const [seat, playerId] of called.entries())
        if (result && playerId !== null)
          this.tell(playerId, 'RESULT', fact, { won: flag(result.winner === seat) });
    } else if (
      isNews &&
      game.started &&
      !fact.meta.calledOff &&
      (people.length > 1 || reason === 'TIMED_OUT')
    ) {
      const winner = resultOf(game, fact)?.winner;
      // Whoever keeps a score sheet holds other people's seats too.
      for (const playerId of people.filter((id) => !terms.onTotals || id !== creator)) {
        const won =
          winner === undefined ? null : flag(winner !== null && seats[winner]!.playerId === playerId);
        this.tell(playerId, 'RESULT', fact, { won });
      }
    }
    this.game = null;
  }

  private tell(player_id: string, kind: NoticeKind, fact: GameFact, more: Partial<NoticeRow> = {}): void {
    const { preset, moveSeconds } = this.game!;
    const { gameId, version, at } = fact;
    const others = seated(this.game!).filter((id) => id !== player_id);
    this.drop((row) => row.player_id === player_id && row.kind === kind);
    this.rows.push({
      ...{
        player_id,
        game_id: gameId,
        kind,
        version,
        at,
        preset,
        move_seconds: moveSeconds,
        won: null,
        seen: 0,
      },
      other_id: others.length === 1 && !this.game!.terms.onTotals ? others[0]! : null,
      push_at: this.pushed.has(player_id) ? later(at, kind === 'CLOCK' ? 0 : PUSH_DELAY_MS) : null,
      ...more,
    });
  }

  private noteTold(playerId: string): void {
    const { told } = this.game!;
    if (!told.includes(playerId)) this.game = { ...this.game!, told: [...told, playerId] };
  }

  private find(playerId: string, id: string): NoticeRow | undefined {
    return this.rows.find((row) => row.player_id === playerId && idOfNotice(row) === id);
  }

  private drop(isStale: (row: NoticeRow) => boolean): void {
    this.rows = this.rows.filter((row) => !isStale(row));
  }
}
