import {
  begin,
  decide,
  evolve,
  narrate,
  turnOf,
  type Command,
  type Decision,
  type Game,
  type GameEvent,
  type GameInPlay,
} from '@rollbook/game';
import { gameCreated, type GamePlan } from './play-game.js';

const NAMES = ['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

/** A game in the pure engine, staged move by move with chosen faces. Table dice unless the plan says otherwise. */
export class Scene {
  game: Game;
  /** What the latest accepted command led to, and its narration. */
  events: readonly GameEvent[] = [];
  sentences: string[] = [];
  /** Every event so far. */
  readonly history: GameEvent[];

  /** `cupFaces` are the faces that server dice will show, in order. */
  constructor(
    plan: GamePlan,
    private readonly cupFaces: string[] = [],
  ) {
    const created = gameCreated({ dice: 'TABLE', ...plan });
    this.game = begin(created);
    this.history = [created];
  }

  get playing(): GameInPlay {
    if (this.game.phase !== 'PLAYING') throw new Error(`The game is ${this.game.phase}`);
    return this.game;
  }

  get types() {
    return this.events.map((event) => event.type);
  }

  /** Decides a command without applying it. */
  attempt(command: Command): Decision {
    const cup = {
      throw: (_roll: number, _entropy: string, dice: readonly unknown[]) =>
        this.cupFaces.splice(0, dice.length),
      reveal: () => 'the seed',
    };
    return decide(this.game, command, { at: '2026-01-01T00:00:00.000Z', cup });
  }

  send(command: Command) {
    const decision = this.attempt(command);
    if (decision.kind !== 'accepted') throw new Error(JSON.stringify(decision));
    this.events = decision.events;
    this.history.push(...decision.events);
    this.sentences = decision.events.map((event) => {
      this.game = evolve(this.game, event);
      return narrate(event, this.game, NAMES);
    });
    return this;
  }

  get scores() {
    return this.game.seats.map(({ score }) => score);
  }

  roll(faces: string, piggyback?: true) {
    return this.send({ type: 'roll', seat: this.playing.turn.seat, faces: faces.split(' '), piggyback });
  }

  /** Rolls, and takes the dearest keep. */
  score(faces: string, piggyback?: true) {
    const { seat, keeps } = turnOf(this.roll(faces, piggyback).playing);
    return this.send({ type: 'setAside', seat, ...keeps[0]! });
  }

  /** A whole turn of one throw. */
  bank(faces: string, piggyback?: true) {
    return this.score(faces, piggyback).send({ type: 'bank', seat: this.playing.turn.seat });
  }

  resign(seat: number) {
    return this.send({ type: 'resign', seat });
  }
}

export function started(preset: string, seats: GamePlan['seats'], houseRules: GamePlan['houseRules'] = {}) {
  return new Scene({ preset, seats, houseRules }).send({ type: 'start' });
}
