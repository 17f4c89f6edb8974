import type { ReactElement } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { Calls, Inbox, isChallenge, useInbox } from '../features/inbox/index.js';
import { DeadToken, TokenLink } from '../features/players/index.js';
import { UnsentElsewhere } from '../features/scoresheet/index.js';
import { DiePaints } from '../ui/dice/die-paints.js';
import { lazyPages } from '../ui/lazy-page.js';
import { Notice } from '../ui/notice.js';
import { AwaitedElsewhere } from '../ui/use-title.js';
import { t } from '../ui/words.js';
import { ErrorBoundary } from './error-boundary.js';
import { learn } from './language/language.js';
import { LanguagePicker } from './language/picker.js';
import { useAllWords } from './language/use-all-words.js';
import { Masthead } from './masthead.js';
import { useArrival } from './use-arrival.js';
import { useReleases } from './use-releases.js';
import { useUploads } from './use-uploads.js';
import './shell.css';

/** Any page but the menu waits for all its words. */
const pagesOf: typeof lazyPages = (load) =>
  lazyPages(async () => (await Promise.all([load(), learn('rest')]))[0]);

const Home = lazyPages(() => import('./pages/home.js'))<object>((script) => script.Home);
const menuPage = pagesOf(() => import('./pages/menu.js'));
const AdvicePage = pagesOf(() => import('./pages/advice.js'))<object>((script) => script.AdvicePage);
const DescriptionPage = menuPage<object>((script) => script.DescriptionPage);
const InboxPage = menuPage<object>((script) => script.InboxPage);
const InstallPage = menuPage<object>((script) => script.InstallPage);
const LobbyPage = menuPage<object>((script) => script.LobbyPage);
const OwnPage = menuPage<object>((script) => script.OwnPage);
const PlayerPage = menuPage((script) => script.PlayerPage);
const ScoresPage = menuPage<object>((script) => script.ScoresPage);
const SetupPage = menuPage((script) => script.SetupPage);
const clubPage = pagesOf(() => import('./pages/clubs.js'));
const ClubPage = clubPage((script) => script.ClubPage);
const ImportPage = clubPage((script) => script.ImportPage);
const ClubsPage = clubPage<object>((script) => script.ClubsPage);
const tournamentPage = pagesOf(() => import('./pages/tournaments.js'));
const TournamentPage = tournamentPage((script) => script.TournamentPage);
const BoardPage = tournamentPage((script) => script.BoardPage);
const TournamentsPage = tournamentPage<object>((script) => script.TournamentsPage);
const scorerPage = pagesOf(() => import('./pages/scorers.js'));
const ScorePage = scorerPage<object>((script) => script.ScorePage);
const TableCards = scorerPage((script) => script.TableCards);
const practicePage = pagesOf(() => import('./pages/practice.js'));
const PracticePage = practicePage<object>((script) => script.PracticePage);
const DailyPage = practicePage<object>((script) => script.DailyPage);
const CardPage = practicePage<object>((script) => script.CardPage);
const PlayPage = pagesOf(() => import('./pages/play.js'))((script) => script.PlayPage);
const ReplayPage = pagesOf(() => import('./pages/replay.js'))((script) => script.ReplayPage);

/** `/replay` and `/games/:id/replay`. */
const REPLAY_PATH = /^(?:\/games\/(?<id>[^/]+))?\/replay\/?$/;

export function App(): ReactElement {
  const [path] = useLocation();
  const main = useArrival();
  const notices = useInbox();
  const turns = notices?.filter(({ kind }) => kind === 'TURN').length ?? 0;
  useUploads();
  useReleases();
  useAllWords();
  return (
    <AwaitedElsewhere value={{ turns, challenges: notices?.filter(isChallenge).length ?? 0 }}>
      <Inbox value={notices}>
        <DiePaints />
        <Masthead />
        <main ref={main} tabIndex={-1}>
          <ErrorBoundary path={path}>
            <DeadToken />
            <Calls />
            <UnsentElsewhere />
            <Switch>
              <Route path="/setup">
                <SetupPage key="menu" hosting={false} />
              </Route>
              <Route path="/host">
                <SetupPage key="host" hosting />
              </Route>
              <Route path="/description" component={DescriptionPage} />
              <Route path="/lobby" component={LobbyPage} />
              <Route path="/scores" component={ScoresPage} />
              <Route path="/advice" component={AdvicePage} />
              <Route path="/practice" component={PracticePage} />
              <Route path="/daily" component={DailyPage} />
              <Route path="/inbox" component={InboxPage} />
              <Route path="/app" component={InstallPage} />
              <Route path="/card" component={CardPage} />
              <Route path="/clubs" component={ClubsPage} />
              <Route path="/clubs/:id">{({ id }) => <ClubPage key={id} id={id} />}</Route>
              <Route path="/clubs/:id/import">{({ id }) => <ImportPage key={id} id={id} />}</Route>
              <Route path="/tournaments" component={TournamentsPage} />
              <Route path="/tournaments/:id">{({ id }) => <TournamentPage key={id} id={id} />}</Route>
              <Route path="/tournaments/:id/board">{({ id }) => <BoardPage key={id} id={id} />}</Route>
              <Route path="/tournaments/:id/cards">{({ id }) => <TableCards key={id} id={id} />}</Route>
              <Route path="/score" component={ScorePage} />
              <Route path="/me" component={OwnPage} />
              <Route path="/players/:id">{({ id }) => <PlayerPage id={id} />}</Route>
              <Route path="/">
                <Home />
              </Route>
              <Route path="/games/:id">{({ id }) => <PlayPage key={id} id={id} />}</Route>
              <Route path={REPLAY_PATH}>{({ id }) => <ReplayPage id={id} />}</Route>
              <Route>
                <Notice title={t('No such page')}>{t('Check the address, or go back to the menu.')}</Notice>
              </Route>
            </Switch>
          </ErrorBoundary>
        </main>
        <footer className="colophon">
          <Link href="/app">{t('Get the app')}</Link>
          <Link href="/replay">{t('Open a record file')}</Link>
          <a href="/graphiql">{t('API')}</a>
          <LanguagePicker />
        </footer>
        <TokenLink />
      </Inbox>
    </AwaitedElsewhere>
  );
}
