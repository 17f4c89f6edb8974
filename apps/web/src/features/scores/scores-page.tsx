import { BOT_LEVELS } from '@rollbook/game';
import { msg } from '@rollbook/messages';
import { DICE_GAMES, findPreset, PRESETS } from '@rollbook/rules';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { COMPUTERS } from '../../ui/computers/computers.js';
import { Page } from '../../ui/page.js';
import { t } from '../../ui/words.js';
import { useLobbyNews } from '../lobby/index.js';
import { useChoices } from '../setup/index.js';
import { BoardNews, type BoardProps, type Entries } from './board.js';
import { RatingBoard, ScoreBoard } from './boards.js';
import '../../ui/styles/boards.css';

const BOARDS = [
  { title: msg('Solo'), board: 'SOLO', level: null } as const,
  ...BOT_LEVELS.map(
    (level) =>
      ({
        title: msg('Against the computer: {level}', { level: msg(COMPUTERS[level].level) }),
        board: 'VS_BOT',
        level,
      }) as const,
  ),
  { title: msg('Against people'), board: 'VS_PEOPLE', level: null } as const,
];

/** The boards that have entries, beginning with those that the reader is on. */
function Boards({ preset }: { readonly preset: string }): ReactElement {
  const { game } = findPreset(preset)!.rules;
  const [read, setRead] = useState<Readonly<Record<string, Entries>>>({});
  const titled = (title: string): BoardProps => ({
    title,
    onRead: (entries) => setRead((was) => ({ ...was, [title]: entries })),
  });
  const boards = [
    ...BOARDS.map(({ title, ...board }) => (
      <ScoreBoard key={t(title)} preset={preset} {...board} {...titled(t(title))} />
    )),
    ...[false, true].map((programs) => {
      const title = t('{game} ratings: {programs, select, true {programs} other {people}}', {
        game: msg(DICE_GAMES[game].name),
        programs,
      });
      return <RatingBoard key={title} game={game} programs={programs} {...titled(title)} />;
    }),
  ];
  const isOwn = ({ key }: ReactElement): number => Number(read[key!] === 'own');
  const known = Object.values(read);
  return (
    <>
      {known.every((entries) => entries === 'none') && (
        <p className="panel card vacant">
          {known.length < boards.length
            ? t('Loading…')
            : t('Nobody is on these boards yet. The top spot is free.')}
        </p>
      )}
      <div className="score-boards">{boards.toSorted((one, other) => isOwn(other) - isOwn(one))}</div>
    </>
  );
}

export function ScoresPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const { choices } = useChoices();
  const preset = findPreset(search.get('preset') ?? '')?.id ?? choices.preset;
  const news = useLobbyNews(({ dice, position }) => dice === 'SERVER' && position.status === 'FINISHED');
  return (
    <Page
      title={t('High scores')}
      lead={t(
        'Games with house rules, real dice or a shared screen, and wins by resignation or time, are not ranked. Ratings count every rated game.',
      )}
    >
      <select
        className="score-preset"
        aria-label={t('Game and difficulty')}
        value={preset}
        onChange={({ target }) => setSearch({ preset: target.value }, { replace: true })}
      >
        {PRESETS.map(({ id, name }) => (
          <option key={id} value={id}>
            {t(name)}
          </option>
        ))}
      </select>
      <BoardNews value={news}>
        <Boards key={preset} preset={preset} />
      </BoardNews>
    </Page>
  );
}
