import {
  begin,
  decide,
  evolve,
  narrate,
  objectTo,
  turnOf,
  type Command,
  type Decision,
  type Game,
  type GameEvent,
  type GameInPlay,
  type Move,
} from '@rollbook/game';
import { english } from '@rollbook/messages';
import { chain, emptyHead, RECORD_FORMAT, type GameRecord } from '@rollbook/record';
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
      return english(narrate(event, this.game, NAMES));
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

  /** One turn after another, each as one number. */
  state(...turns: number[]) {
    for (const points of turns) this.send({ type: 'scoreTurn', seat: this.playing.turn.seat, points });
    return this;
  }

  correct(turn: number, points: number) {
    return this.send({ type: 'correctTurn', seat: this.playing.turn.seat, turn, points });
  }

  undo() {
    return this.send({ type: 'undo', seat: this.game.undo!.turn.seat });
  }

  /** The rule that refuses a move by the seat on turn, if one does. */
  refusal(move: Move) {
    return objectTo(this.game, { seat: this.playing.turn.seat, ...move })[0]?.rule;
  }

  get record(): GameRecord {
    const parts = { events: chain(emptyHead('staged'), this.history), refusals: [] };
    return { format: RECORD_FORMAT, gameId: 'staged', names: [], ...parts };
  }

  resign(seat: number) {
    return this.send({ type: 'resign', seat });
  }
}

export function started(preset: string, seats: GamePlan['seats'], houseRules: GamePlan['houseRules'] = {}) {
  return new Scene({ preset, seats, houseRules }).send({ type: 'start' });
}
