import { chainInUse, peopleIn } from '@rollbook/game';
import { graphql } from '../graphql.js';
import { Doubts } from './doubts.js';
import type { GameState } from './game-state.js';
import { OwnChain } from './own-chain.js';

const COMMIT_CHAIN = graphql(`
  mutation CommitChain($gameId: ID!, $anchor: String!) {
    commitChain(gameId: $gameId, anchor: $anchor) {
      id
    }
  }
`);

const REVEAL_LINK = graphql(`
  mutation RevealLink($gameId: ID!, $roll: Int!, $link: String!) {
    revealLink(gameId: $gameId, roll: $roll, link: $link)
  }
`);

/** After it connects, a device hears what it missed, and the server learns that it is there. */
const ARRIVAL_MS = 2000;

/** Adds this device's randomness to every throw of a game between people, and watches that it is used. */
export class Contributor {
  private readonly chain: OwnChain;
  private readonly doubts = new Doubts();
  private committing: Promise<boolean> | null = null;
  /** The versions at which it last tried to commit, gave a link, and judged. */
  private tried = 0;
  private answered = 0;
  private judged?: number;
  private connectedAt = Infinity;

  constructor(
    private readonly state: GameState,
    /** Follows the game with the new anchor. It comes first, so that whoever has a chain is also waited for. */
    private readonly attend: () => Promise<void>,
  ) {
    this.chain = new OwnChain(state.memory);
  }

  /** To follow the game with, so that throws wait for this device. */
  get anchor(): string | undefined {
    return this.seat === undefined ? undefined : this.chain.anchor;
  }

  /** For the next throw, if this is the player's device. */
  private get link(): string | undefined {
    return this.chain.nextLink(this.state.now.game, this.state.now.playerId);
  }

  /** The player's first seat, while they are in a game that takes their randomness. */
  private get seat(): number | undefined {
    const { game, playerId } = this.state.now;
    return game.terms.sharedDice && game.phase !== 'FINISHED'
      ? peopleIn(game).get(playerId ?? '')
      : undefined;
  }

  /** Makes this the player's device, in place of any other. True if the game should now be read again. */
  takeOver(): Promise<boolean> {
    const { client, id: gameId, now } = this.state;
    const anchor =
      !this.committing && this.seat !== undefined && !this.link && this.chain.unusedAnchor(now.game);
    if (anchor) {
      this.tried = now.game.version;
      this.connectedAt = Infinity;
      this.committing = Promise.resolve()
        .then(this.attend)
        .then(() => this.state.signal.throwIfAborted())
        .then(() => client.request(COMMIT_CHAIN, { gameId, anchor }))
        // The game goes on all the same, and the player is told of each throw that lacks their link.
        .then(
          () => true,
          () => false,
        )
        .finally(() => {
          this.committing = null;
          this.tried = this.state.now.game.version;
        });
    }
    return this.committing ?? Promise.resolve(false);
  }

  /** Call it after each change, once the events have been checked and their hashes kept. */
  hear(): void {
    const { game, connected } = this.state.now;
    if (!game.terms.sharedDice) return;
    this.connectedAt = connected ? Math.min(this.connectedAt, performance.now()) : Infinity;
    this.judge();
    if (this.seat !== undefined) this.takePart(this.seat);
    const doubt = this.doubts.words;
    if (JSON.stringify(doubt) !== JSON.stringify(this.state.now.doubt)) this.state.set({ doubt });
  }

  private takePart(seat: number): void {
    const { game } = this.state.now;
    const { link } = this;
    const other = link === undefined && chainInUse(game, seat) !== undefined;
    this.doubts.displaced = other && !this.committing && this.tried > 0 && this.tried < game.version;
    if (link === undefined) {
      // Two open devices must not take turns at taking over, so only a newly opened one does.
      if ((!other || this.tried === 0) && this.tried !== game.version) void this.takeOver();
      return;
    }
    this.chain.noteUse(game);
    this.tried ||= game.version;
    if (!game.chains.request?.asked.includes(seat) || this.answered === game.version) return;
    this.answered = game.version;
    const { client, id: gameId } = this.state;
    const reveal = (): Promise<unknown> =>
      client.request(REVEAL_LINK, { gameId, roll: game.rolls + 1, link });
    reveal()
      .catch(reveal)
      .catch(() => {});
  }

  private judge(): void {
    const { frames, playerId } = this.state.now;
    const settled = performance.now() - this.connectedAt > ARRIVAL_MS;
    for (let version = this.judged ?? frames.length; version < frames.length; version++) {
      const { game } = frames[version - 1]!;
      if (playerId !== null && (settled || this.answered === version))
        this.doubts.judge(
          game,
          frames[version]!.event,
          playerId,
          this.chain.nextLink(game, playerId) !== undefined,
        );
    }
    this.judged = frames.length;
  }
}
