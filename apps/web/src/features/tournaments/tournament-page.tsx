import { clockNote, freshEntropy } from '@rollbook/client';
import { msg, text } from '@rollbook/messages';
import { nameOfRules } from '@rollbook/rules';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { asPlayer, client } from '../../api/client.js';
import { rename } from '../../api/rename.js';
import { useAction } from '../../api/use-action.js';
import { useMe } from '../../api/use-me.js';
import '../../ui/styles/boards.css';
import { Confirm } from '../../ui/confirm.js';
import { NameField } from '../../ui/name-field.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { ShareDialog } from '../../ui/share-dialog.js';
import { nameText, t } from '../../ui/words.js';
import { AddMember } from './add-member.js';
import { ChampionsBanner } from './champions.js';
import {
  CALL_TIME,
  CANCEL,
  FORMATS,
  JOIN,
  LEAVE,
  RESUME,
  START,
  STATUSES,
  type Tournament,
} from './documents.js';
import { EarlierGames } from './earlier-games.js';
import { once } from './once.js';
import { OwnTable } from './own-table.js';
import { Pairings } from './pairings.js';
import { Plan } from './plan.js';
import { Standings } from './standings.js';
import { SwapDialog } from './swap-dialog.js';
import './tournaments.css';
import { WithTournament, type Loaded } from './with-tournament.js';

interface Confirmation {
  readonly title: string;
  readonly yes: string;
  readonly text: string;
  readonly act: () => Promise<unknown>;
}

const summaryOf = ({
  preset,
  format,
  tableSize,
  moveSeconds,
  rated,
  realDice,
  status,
  cancelled,
}: Tournament): string =>
  [
    nameOfRules(preset, null),
    FORMATS[format],
    tableSize > 2 && msg('tables of {size}', { size: tableSize }),
    clockNote(moveSeconds),
    rated && text('rated'),
    realDice && text('real dice'),
    cancelled ? text('Called off') : STATUSES[status],
  ]
    .flatMap((note) => (note ? t(note) : []))
    .join(' · ');

function TournamentView({ tournament, reload }: Loaded): ReactElement {
  const me = useMe();
  const { run, problem } = useAction(JSON.stringify(tournament));
  const [question, ask] = useState<Confirmation | null>(null);
  const [dialog, setDialog] = useState<'share' | 'swap' | null>(null);
  const close = (): void => setDialog(null);

  const { id, status, standings, realDice, cancelled, format, round, roundCount, tableSize, timeCalled } =
    tournament;
  const waiting = status === 'WAITING';
  const open = status !== 'FINISHED';
  const organises = open && tournament.organisedByMe;
  // The last round of larger tables can be seated again, until it has a turn.
  const reseats = format === 'ROTATION' || (format === 'SWISS' && tableSize > 2);
  const takesEntries = waiting || (open && (reseats || (format === 'SWISS' && round < roundCount!)));
  const own = standings.find(({ player }) => player.id === me?.id);
  const knockedOut = format === 'KNOCKOUT' && own !== undefined && own.wins < own.games;
  const entered = own !== undefined && !own.withdrawn && !knockedOut;
  const send = (act: () => Promise<unknown>): void => run(() => asPlayer(act).then(reload));

  function withdraw(title: string, entrantId?: string): void {
    const act = (): Promise<unknown> => client.request(LEAVE, { id, entrantId });
    const warning = reseats
      ? t(
          'If no game of this round has a turn yet, the tables are seated again. Otherwise they are out of their game, and the rest of their table plays on.',
        )
      : realDice
        ? t(
            'They forfeit their game in play. Bring back undoes that, until a game that depends on it has a score.',
          )
        : t('A game in play is lost, and stays lost after coming back.');
    if (waiting) send(act);
    else ask({ title, yes: t('Withdraw'), text: warning, act });
  }

  const enter = (memberId?: string): void => send(() => client.request(JOIN, { id, memberId }));
  const start: Confirmation = {
    title: t('Start the tournament?'),
    yes: t('Start it'),
    text: t('The first round is paired at once. Entrants: {count}.', { count: standings.length }),
    act: () => client.request(START, { id }),
  };
  const time = (called: boolean): Promise<unknown> =>
    client.request(CALL_TIME, { id, round, called, commandId: freshEntropy() });
  const callTime: Confirmation = {
    title: t('Call time on round {round}?', { round }),
    yes: t('Call time'),
    text: t(
      'Each game ends when play next comes round to its first seat, and the highest total wins. A table where nobody has scored plays on.',
    ),
    act: () => time(true),
  };
  const liftTime: Confirmation = {
    title: t('Take back the call of time?'),
    yes: t('Play on'),
    text: t(
      'The games in play go on to their usual end. Any that have ended stay so, unless you reopen their score sheets.',
    ),
    act: () => time(false),
  };
  const callOff: Confirmation = {
    title: t('Call the tournament off?'),
    yes: t('Call it off'),
    text: t('No more games are made, and nobody wins it, unless you resume it.'),
    act: () => client.request(CANCEL, { id }),
  };
  return (
    <Page title={tournament.name} lead={summaryOf(tournament)}>
      {!open && !cancelled && <ChampionsBanner players={tournament.champions} />}
      <div className="actions">
        {!realDice && (own ? open && own.withdrawn : takesEntries) && (
          <button className="button primary" onClick={once(() => enter())}>
            {own ? t('Come back') : t('Enter')}
          </button>
        )}
        {waiting && organises && (
          <button className="button primary" onClick={once(() => ask(start))}>
            {t('Start')}
          </button>
        )}
        <button className="button" onClick={once(() => setDialog('share'))}>
          {t('Share')}
        </button>
        <Link href={`/tournaments/${id}/board`} className="button">
          {t('Board for a TV')}
        </Link>
        {organises && realDice && (
          <Link href={`/tournaments/${id}/cards`} className="button">
            {t('Table cards')}
          </Link>
        )}
        {organises && !waiting && (
          <button className="button" onClick={once(() => setDialog('swap'))}>
            {t('Swap two')}
          </button>
        )}
        {organises && !waiting && !timeCalled && (
          <button className="button" onClick={once(() => ask(callTime))}>
            {t('Call time')}
          </button>
        )}
        {open && entered && (
          <button className="button" onClick={once(() => withdraw(t('Withdraw from the tournament?')))}>
            {t('Withdraw')}
          </button>
        )}
        {organises && (
          <button className="button" onClick={once(() => ask(callOff))}>
            {t('Call off')}
          </button>
        )}
        {tournament.resumable && tournament.organisedByMe && (
          <button className="button" onClick={once(() => send(() => client.request(RESUME, { id })))}>
            {t('Resume')}
          </button>
        )}
      </div>
      <Problem error={problem} />
      {open && entered && me?.name === 'Guest' && (
        <NameField
          label={t('Your name, in place of Guest')}
          action={t('Save')}
          onName={(name) => rename(name).then(reload)}
        />
      )}
      {waiting && organises && (
        <Plan format={format} entrants={standings.length} tableSize={tableSize} rounds={roundCount} />
      )}
      {waiting && entered && (
        <p className="vacant">
          {t('Stay on this site: your games start by themselves, and a notice calls you to each.')}
        </p>
      )}
      {open && timeCalled && (
        <div className="banner card">
          <p role="status">
            {t('Time is called on round {round}. Each game ends after equal turns.', { round })}
          </p>
          {organises && (
            <button className="button" onClick={once(() => ask(liftTime))}>
              {t('Take it back')}
            </button>
          )}
        </div>
      )}
      {open && <EarlierGames tournament={tournament} />}
      {open && realDice && <OwnTable tournament={tournament} />}
      <div className={round > 0 ? 'columns' : undefined}>
        {round > 0 && <Pairings tournament={tournament} />}
        <Standings
          tournament={tournament}
          onRemove={
            organises
              ? (player) => withdraw(t('Withdraw {name}?', { name: nameText(player.name) }), player.id)
              : undefined
          }
          onBringBack={tournament.organisedByMe && realDice && !cancelled ? enter : undefined}
        />
      </div>
      {takesEntries && organises && realDice && <AddMember tournament={tournament} onAdd={enter} />}
      {question && (
        <Confirm
          title={question.title}
          yes={question.yes}
          onYes={() => send(question.act)}
          onClose={() => ask(null)}
        >
          {question.text}
        </Confirm>
      )}
      {dialog === 'swap' && <SwapDialog key={round} tournament={tournament} onClose={close} />}
      {dialog === 'share' && (
        <ShareDialog title={t('Share the tournament')} path={`/tournaments/${id}`} onClose={close}>
          {t('Whoever has this link can follow it, and find their table.')}
        </ShareDialog>
      )}
    </Page>
  );
}

export function TournamentPage({ id }: { readonly id: string }): ReactElement {
  return <WithTournament id={id}>{(loaded) => <TournamentView {...loaded} />}</WithTournament>;
}
