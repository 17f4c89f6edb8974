import { text } from '@rollbook/messages';
import { DICE_GAMES, type GameKind } from '@rollbook/rules';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { useDeviceGamesMark } from '../../api/device.js';
import { useMe } from '../../api/use-me.js';
import { COMPUTERS } from '../../ui/computers/computers.js';
import { Face } from '../../ui/computers/face.js';
import { Die } from '../../ui/dice/die.js';
import { lazyPages } from '../../ui/lazy-page.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { t } from '../../ui/words.js';
import { DailyCard } from '../practice/index.js';
import { newGameOf, useChoices, GamePicker, summaryOf, useStart } from '../setup/index.js';
import './home.css';

// A newcomer has no games, so the first page does not wait for what shows them.
const games = lazyPages(() => import('./games-script.js'));
const OwnGames = games((script) => script.OwnGames);
const EndGame = games((script) => script.EndGame);

const OVERVIEWS: Readonly<Record<GameKind, { faces: string[]; text: string }>> = {
  wimpout: {
    faces: ['2', '3', '4', '6', 'SUN'],
    text: text(
      'Five dice and one Flaming Sun. Keep what scores, then bank it or roll on. Some rolls you may not want to make, but must.',
    ),
  },
  farkle: {
    faces: ['1', '5', '4', '4', '4', '6'],
    text: text(
      'Six dice, or five. Keep what scores, then bank it or throw the rest for more. One throw with nothing in it loses the turn.',
    ),
  },
};

const GameNight = (): ReactElement => (
  <p className="spread panel card">
    {t('Playing with real dice? Keep score, and your group’s standings.')}
    <Link href="/clubs" className="button">
      {t('Game night')}
    </Link>
  </p>
);

export function Home(): ReactElement {
  const chooser = useChoices();
  const { choices } = chooser;
  const { game } = choices;
  const { start, busy, problem } = useStart();
  const [ending, setEnding] = useState(false);
  const [endings, setEndings] = useState(0);
  const me = useMe();
  const hasGames = useDeviceGamesMark() !== '' || !!me;
  const [rival] = choices.opponents.length === 1 ? choices.opponents : [];
  return (
    <Page
      title={t('Roll on, or bank it?')}
      lead={t('Two games of nerve and dice. Learn as you play, then replay every throw.')}
    >
      <GamePicker {...chooser} />
      <section className="welcome felt" data-game={game} aria-label={t(DICE_GAMES[game].name)}>
        <div className="stack">
          <div className="dice" key={game} aria-hidden>
            {OVERVIEWS[game].faces.map((face, id) => (
              <Die key={id} game={game} die={{ id, face }} />
            ))}
          </div>
          <h2>{t(DICE_GAMES[game].name)}</h2>
          <p className="overview">{t(OVERVIEWS[game].text)}</p>
          <p className="computer">
            {rival?.level && <Face level={rival.level} />}
            <span>
              <Link href="/setup">{summaryOf(choices)}</Link>
              {rival?.level && <small>{t(COMPUTERS[rival.level].line)}</small>}
            </span>
          </p>
        </div>
        <nav className="main-menu" aria-label={t('Menu')}>
          <button className="button primary" aria-disabled={busy} onClick={() => start(newGameOf(choices))}>
            {t('Start Game')}
          </button>
          <Problem error={problem} />
          <Link href="/description" className="button">
            {t('Game Description')}
          </Link>
          <Link href="/setup" className="button">
            {t('Change Difficulty')}
          </Link>
          <Link href="/scores" className="button">
            {t('View Scores')}
          </Link>
          <button className="button" onClick={() => setEnding(true)}>
            {t('End Game')}
          </button>
        </nav>
      </section>
      <DailyCard />
      {hasGames ? (
        <OwnGames endings={endings}>
          <GameNight />
        </OwnGames>
      ) : (
        <GameNight />
      )}
      {ending && (
        <EndGame onTried={() => setEndings((count) => count + 1)} onClose={() => setEnding(false)} />
      )}
    </Page>
  );
}
