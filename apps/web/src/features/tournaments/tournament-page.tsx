import { clockNote } from '@rollbook/client';
import { nameOfRules } from '@rollbook/rules';
import { useState, type ReactElement } from 'react';
import { asPlayer, client, messageOf, spectator } from '../../api/client.js';
import { rename } from '../../api/rename.js';
import { useAction } from '../../api/use-action.js';
import { useChanges } from '../../api/use-changes.js';
import { useMe } from '../../api/use-me.js';
import { useRead } from '../../api/use-read.js';
import '../../ui/styles/boards.css';
import { Confirm } from '../../ui/confirm.js';
import { NameField } from '../../ui/name-field.js';
import { Notice } from '../../ui/notice.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { ShareDialog } from '../../ui/share-dialog.js';
import { AddMember } from './add-member.js';
import { ChampionsBanner } from './champions.js';
import {
  CANCEL,
  FORMATS,
  JOIN,
  LEAVE,
  RESUME,
  START,
  STATUSES,
  TOURNAMENT,
  type Tournament,
} from './documents.js';
import { once } from './once.js';
import { Pairings } from './pairings.js';
import { Standings } from './standings.js';
import './tournaments.css';

interface Confirmation {
  readonly title: string;
  readonly yes: string;
  readonly text: string;
  readonly act: () => Promise<unknown>;
}

const summaryOf = ({ preset, format, moveSeconds, rated, realDice, status, cancelled }: Tournament): string =>
  [
    nameOfRules(preset, null),
    FORMATS[format],
    clockNote(moveSeconds),
    rated && 'rated',
    realDice && 'real dice',
    cancelled ? 'Called off' : STATUSES[status],
  ]
    .filter(Boolean)
    .join(' · ');

export function TournamentPage({ id }: { readonly id: string }): ReactElement {
  const me = useMe();
  const { data, error, mutate } = useRead(
    ['tournament', id, me?.id],
    () => (me ? client : spectator).request(TOURNAMENT, { id }),
    { keepPreviousData: true },
  );
  useChanges(id, () => void mutate());
  const { run, problem } = useAction(JSON.stringify(data));
  const [question, ask] = useState<Confirmation | null>(null);
  const [sharing, setSharing] = useState(false);
  if (!data && error)
    return (
      <Notice title="The tournament could not be loaded" onRetry={() => void mutate()}>
        {messageOf(error)}
      </Notice>
    );
  if (!data) return <p className="notice muted">Loading the tournament…</p>;
  const { tournament } = data;
  if (!tournament) return <Notice title="No such tournament">Check that the link is whole.</Notice>;

  const { status, standings, realDice, cancelled, format, round, roundCount } = tournament;
  const waiting = status === 'WAITING';
  const open = status !== 'FINISHED';
  const organises = open && tournament.organisedByMe;
  const takesEntries = waiting || (open && format === 'SWISS' && round < roundCount!);
  const own = standings.find(({ player }) => player.id === me?.id);
  const knockedOut = format === 'KNOCKOUT' && own !== undefined && own.wins < own.games;
  const entered = own !== undefined && !own.withdrawn && !knockedOut;
  const send = (act: () => Promise<unknown>): void => run(() => asPlayer(act).then(() => mutate()));

  function withdraw(title: string, entrantId?: string): void {
    const act = (): Promise<unknown> => client.request(LEAVE, { id, entrantId });
    const text = realDice
      ? 'They forfeit their game in play. Bring back undoes that, until a game that depends on it has a score.'
      : 'A game in play is lost, and stays lost after coming back.';
    if (waiting) send(act);
    else ask({ title, yes: 'Withdraw', text, act });
  }

  const enter = (memberId?: string): void => send(() => client.request(JOIN, { id, memberId }));
  const start: Confirmation = {
    title: 'Start the tournament?',
    yes: 'Start it',
    text: `The first round is paired at once. Entrants: ${standings.length}.`,
    act: () => client.request(START, { id }),
  };
  const callOff: Confirmation = {
    title: 'Call the tournament off?',
    yes: 'Call it off',
    text: 'No more games are made, and nobody wins it, unless you resume it.',
    act: () => client.request(CANCEL, { id }),
  };
  return (
    <Page title={tournament.name} lead={summaryOf(tournament)}>
      {!open && !cancelled && <ChampionsBanner players={tournament.champions} />}
      <div className="actions">
        {!realDice && (own ? open && own.withdrawn : takesEntries) && (
          <button className="button primary" onClick={once(() => enter())}>
            {own ? 'Come back' : 'Enter'}
          </button>
        )}
        {waiting && organises && (
          <button className="button primary" onClick={once(() => ask(start))}>
            Start
          </button>
        )}
        <button className="button" onClick={once(() => setSharing(true))}>
          Share
        </button>
        {open && entered && (
          <button className="button" onClick={once(() => withdraw('Withdraw from the tournament?'))}>
            Withdraw
          </button>
        )}
        {organises && (
          <button className="button" onClick={once(() => ask(callOff))}>
            Call off
          </button>
        )}
        {tournament.resumable && tournament.organisedByMe && (
          <button className="button" onClick={once(() => send(() => client.request(RESUME, { id })))}>
            Resume
          </button>
        )}
      </div>
      <Problem error={problem} />
      {open && entered && me?.name === 'Guest' && (
        <NameField
          label="Your name, in place of Guest"
          action="Save"
          onName={(name) => rename(name).then(() => mutate())}
        />
      )}
      {waiting && entered && (
        <p className="vacant">
          Stay on this site: your games start by themselves, and a notice calls you to each.
        </p>
      )}
      <div className={round > 0 ? 'columns' : undefined}>
        {round > 0 && <Pairings tournament={tournament} />}
        <Standings
          tournament={tournament}
          onRemove={organises ? (player) => withdraw(`Withdraw ${player.name}?`, player.id) : undefined}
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
      {sharing && (
        <ShareDialog
          title="Share the tournament"
          path={`/tournaments/${id}`}
          onClose={() => setSharing(false)}
        >
          Whoever has this link can follow it.
        </ShareDialog>
      )}
    </Page>
  );
}
