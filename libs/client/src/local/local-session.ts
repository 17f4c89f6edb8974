import {
  decide,
  evolve,
  findNamed,
  heldSeats,
  moveBy,
  nameFault,
  tidyName,
  type Command,
  type Game,
  type GameEvent,
  type GameInPlay,
  type MoveCommand,
} from '@rollbook/game';
import { msg, WordedError } from '@rollbook/messages';
import { replay, type RecordedEvent } from '@rollbook/record';
import type { KeyValueStore } from '../live/game-memory.js';
import { MOVED_ON, type MoveFailure, type SeatMove } from '../live/moves.js';
import { seatFor } from '../live/seat-for.js';
import { playerMessage } from '../player-message.js';
import { backOff } from '../retry.js';
import type { Foreseen, GameSession } from '../session.js';
import { cupOfKey } from './begin-on-device.js';
import { deviceGameKey, shownNames, writeDeviceGame, type DeviceGame } from './device-games.js';

/** What a game on a device needs from outside. */
export interface Device {
  readonly storage: KeyValueStore;
  readonly chooseMove: (game: GameInPlay) => Promise<MoveCommand>;
  readonly now: () => string;
}

type Person = { name: string } | { memberId: string };

const SEALED = msg('This game is on its way to the server. Change it once it has arrived.');
const STARTED: MoveFailure = { rule: null, message: msg('This game has already started.') };
const NO_SERVER = { connected: true, clock: null, busy: false, wentBack: false, alarm: null, doubt: null };
const ALL_SAVED = { unsent: 0, dropped: [], doubled: false, stalled: null };

/** The storage is the only truth, so a reload or another tab finds every move that was shown. */
class LocalGame {
  view!: Foreseen;
  readonly listeners = new Set<() => void>();
  readonly closing = new AbortController();
  private kept!: DeviceGame;
  private text: string | null = null;
  private thinking = false;

  constructor(
    private readonly id: string,
    private readonly device: Device,
  ) {}

  /** Once the game has gone to the server, this goes on showing it as it was. */
  readonly update = (): void => {
    const text = this.device.storage.getItem(deviceGameKey(this.id));
    if (text === null || text === this.text) return;
    const was = this.text === null ? null : this.view;
    [this.text, this.kept] = [text, JSON.parse(text) as DeviceGame];
    const names = shownNames(this.kept);
    const events = this.kept.events.map((event, index): RecordedEvent => ({
      ...event,
      version: index + 1,
      hash: '',
    }));
    const frames = replay(events, names);
    const { game } = frames.at(-1)!;
    const actor = { playerId: game.setup.creator, host: true, scorer: false };
    const rewinds = was ? was.rewinds + Number(frames.length < was.frames.length) : 0;
    const mySeats = heldSeats(game, actor);
    this.show({ ...NO_SERVER, ...ALL_SAVED, ...actor, frames, game, names, mySeats, rewinds, trouble: null });
    void this.moveComputer();
  };

  play(moves: readonly SeatMove[]): MoveFailure | null {
    const commands = moves.map((given) => (game: Game) => {
      const { seat, ...move } = given;
      return moveBy(game, this.view, move, seat ?? seatFor(game, this.view, given)) as MoveCommand;
    });
    return this.run(commands);
  }

  addSeat(person: Person): void {
    this.update();
    const { names, memberIds } = this.kept;
    const [name, memberId] = this.identify(person);
    if (memberId !== null && memberIds.includes(memberId))
      throw new WordedError(msg('{name} has a seat already.', { name }));
    const failure = this.run([() => ({ type: 'addSeat' })], {
      names: [...names, name],
      memberIds: [...memberIds, memberId],
    });
    if (failure) throw new WordedError(failure.message);
  }

  /** As on the server, the name of a member who sits elsewhere swaps the two seats. */
  renameSeat(seat: number, given: string): void {
    this.update();
    const [name, memberId] = this.identify({ name: given });
    const other = memberId === null ? -1 : this.kept.memberIds.indexOf(memberId);
    const put = <Item>(list: readonly Item[], item: Item): Item[] =>
      (other < 0 ? list : list.with(other, list[seat]!)).with(seat, item);
    this.save({ names: put(this.kept.names, name), memberIds: put(this.kept.memberIds, memberId) });
  }

  private identify(person: Person): [name: string, memberId: string | null] {
    const members = this.kept.club?.members ?? [];
    if ('memberId' in person)
      return [members.find(({ id }) => id === person.memberId)!.name, person.memberId];
    const problem = nameFault(person.name);
    if (problem !== null) throw new WordedError(problem);
    return [tidyName(person.name), findNamed(members, tidyName(person.name))?.id ?? null];
  }

  /** Makes all the commands or none. */
  private run(
    commands: readonly ((game: Game) => Command)[],
    change: Partial<DeviceGame> = {},
  ): MoveFailure | null {
    const seen = this.view.game.version;
    this.update();
    let { game } = this.view;
    if (game.version !== seen) return MOVED_ON;
    const events: GameEvent[] = [...this.kept.events];
    // A device's clock can be set back, and a record's times must not run backwards.
    const at = [this.device.now(), events.at(-1)!.at].sort()[1]!;
    for (const command of commands) {
      const decision = decide(game, command(game), { at, cup: cupOfKey(this.kept.key) });
      if (decision.kind === 'refused') return decision.objections[0]!;
      if (decision.kind === 'conflict') return { rule: null, message: decision.message };
      events.push(...decision.events);
      game = decision.events.reduce(evolve, game);
    }
    try {
      this.save({ ...change, events });
      return null;
    } catch (error) {
      return { rule: null, message: playerMessage(error) };
    }
  }

  private save(change: Partial<DeviceGame>): void {
    const gone = this.device.storage.getItem(deviceGameKey(this.id)) === null;
    if (gone || this.kept.sealed)
      throw new WordedError(gone ? msg('This game is no longer on this device.') : SEALED);
    writeDeviceGame(this.device.storage, this.id, { ...this.kept, ...change, refusal: undefined });
    this.update();
  }

  private show(view: Foreseen): void {
    this.view = view;
    for (const listener of this.listeners) listener();
  }

  private async moveComputer(): Promise<void> {
    if (this.thinking) return;
    this.thinking = true;
    const { signal } = this.closing;
    for (let failures = 0; !signal.aborted;) {
      const { game } = this.view;
      if (game.phase !== 'PLAYING' || game.seats[game.turn.seat]!.kind !== 'BOT') break;
      try {
        const move = await this.device.chooseMove(game);
        const failure = !signal.aborted && this.view.game.version === game.version && this.run([() => move]);
        if (failure && failure !== MOVED_ON) throw new WordedError(failure.message);
      } catch (error) {
        this.show({
          ...this.view,
          trouble: msg('The computer cannot move. {problem}', { problem: playerMessage(error) }),
        });
        await backOff(failures++, error, signal);
      }
    }
    this.thinking = false;
  }
}

/** A game that runs on this device, on the same rules as the server's. Null if the device has no such game. */
export function openLocalSession(device: Device, id: string): GameSession | null {
  if (device.storage.getItem(deviceGameKey(id)) === null) return null;
  const local = new LocalGame(id, device);
  local.update();
  const watched = {
    snapshot: () => local.view,
    listen(listener: () => void) {
      local.listeners.add(listener);
      return () => local.listeners.delete(listener);
    },
  };
  const later = <Result>(work: () => Result): Promise<Result> => Promise.resolve().then(work);
  const [nothing, started] = [(): void => {}, (): Promise<MoveFailure> => Promise.resolve(STARTED)];
  return {
    ...{ id, ...watched, join: started, leave: started, start: started },
    entries: {
      ...{ ...watched, update: local.update, takeBack: nothing, retry: nothing, dismiss: nothing },
      enter: (move) => local.play([move])?.message ?? null,
    },
    play: (...moves) => Promise.resolve(local.play(moves)),
    addSeat: (person) => later(() => local.addSeat(person)),
    renameSeat: (seat, name) => later(() => local.renameSeat(seat, name)),
    reload: () => later(local.update).then(() => true),
    close: () => local.closing.abort(),
  };
}
