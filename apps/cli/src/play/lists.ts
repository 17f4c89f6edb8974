import { clockNote, graphql, HIGH_SCORES } from '@rollbook/client';
import { BOT_LEVELS, seatLabels } from '@rollbook/game';
import { english } from '@rollbook/messages';
import { nameOfRules, type Preset, type Rules } from '@rollbook/rules';
import type { MenuOption } from '../terminal/questions.js';
import { paragraph, twoColumns } from '../terminal/text.js';
import { counted } from '../terminal/verdicts.js';
import type { SignedIn } from './identity.js';
import { levelName } from './setup.js';
import type { GameServer } from './game-server.js';

const GAMES_TO_ENTER = graphql(`
  query GamesToEnter($status: GameStatus, $playerId: ID, $open: Boolean) {
    games(status: $status, playerId: $playerId, open: $open, first: 5) {
      nodes {
        id
        preset
        houseRules
        moveSeconds
        mySeats
        seatsTakenOff
        position {
          turn {
            number
          }
          seats {
            name
            score
          }
        }
      }
    }
  }
`);

const MY_STATS = graphql(`
  query MyStats {
    me {
      name
      stats {
        games
        wins
        bestTurn
      }
    }
  }
`);

/** The player's latest unfinished games, then other people's with a free seat. Each value is an id. */
export async function gamesToEnter(
  { client }: GameServer,
  player: SignedIn | null,
): Promise<MenuOption<string>[]> {
  const own = player
    ? (['PLAYING', 'WAITING'] as const).map((status) => ({ status, playerId: player.id }))
    : [];
  const pages = await Promise.all(
    [...own, { open: true }].map((filter) => client.request(GAMES_TO_ENTER, filter)),
  );
  const games = new Map(pages.flatMap(({ games: { nodes } }) => nodes.map((game) => [game.id, game])));
  return [...games.values()].map(
    ({ id, preset, houseRules, moveSeconds, mySeats, seatsTakenOff, position: { turn, seats } }) => {
      const labels = seatLabels(seats.map(({ name }) => name));
      const who = seats
        .map(({ name, score }, seat) => (turn ? `${labels[seat]} ${score}` : (name ?? 'a free seat')))
        .filter((_, seat) => !seatsTakenOff.includes(seat));
      const clock = moveSeconds === null ? '' : `, ${english(clockNote(moveSeconds)!)}`;
      return {
        label: `${mySeats.length > 0 ? 'Resume' : 'Join'} ${english(nameOfRules(preset, houseRules))}`,
        note: `${turn ? `turn ${turn.number}` : 'waiting'}${clock}: ${who.join(', ')}`,
        value: id,
      };
    },
  );
}

export async function highScoreLines({ client }: GameServer, preset: Preset<Rules>): Promise<string[]> {
  const boards = [
    { title: 'Solo, in the fewest turns', board: 'SOLO' as const },
    ...BOT_LEVELS.map((level) => ({
      title: `Against the computer (${levelName(level)})`,
      board: 'VS_BOT' as const,
      level,
    })),
    { title: 'Against people', board: 'VS_PEOPLE' as const },
  ];
  const tables = boards.map(async ({ title, ...board }) => {
    const { highScores } = await client.request(HIGH_SCORES, { preset: preset.id, ...board });
    const rows = highScores.map(({ rank, player, turns, wins }): [string, string] => [
      `${rank}. ${player.name}`,
      turns === null ? counted(wins, 'win') : counted(turns, 'turn'),
    ]);
    return ['', title, ...(rows.length > 0 ? twoColumns(rows) : paragraph('Nobody yet.', 'dim', '  '))];
  });
  const [{ me }, ...lines] = await Promise.all([client.request(MY_STATS, {}), ...tables]);
  const mine =
    me &&
    `${me.name}, in all: ${counted(me.stats.games, 'game')}, ${me.stats.wins} won, best turn ${me.stats.bestTurn}.`;
  return [
    '',
    ...paragraph(`High scores for ${preset.name}`, 'bold'),
    ...lines.flat(),
    ...(mine ? ['', ...paragraph(mine)] : []),
  ];
}
