import { freshEntropy } from '@rollbook/client';
import { useState, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { asPlayer, client } from '../../api/client.js';
import { useMe } from '../../api/use-me.js';
import { useRead } from '../../api/use-read.js';
import { NameField } from '../../ui/name-field.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { rich, t } from '../../ui/words.js';
import './clubs.css';
import { MY_CLUBS } from './documents.js';
import { keptClubs } from './kept-clubs.js';
import { CREATE_CLUB } from './mutations.js';

export function ClubsPage(): ReactElement {
  const [, navigate] = useLocation();
  const me = useMe();
  const { data, error, mutate } = useRead(me && ['clubs', me.id], () => client.request(MY_CLUBS, {}));
  const [salt] = useState(freshEntropy);

  async function create(name: string): Promise<void> {
    // Trying again after a lost answer finds the same club.
    const commandId = `${salt} ${[...name].slice(0, 30).join('')}`;
    const { createClub } = await asPlayer(() => client.request(CREATE_CLUB, { name, commandId }));
    navigate(`/clubs/${createClub.id}`);
  }

  return (
    <Page
      title={t('Game night')}
      lead={t('Keep score for real dice, and give your group a history. Members need no phone or account.')}
    >
      <section className="club-list panel card stack" aria-label={t('Your clubs')}>
        <Problem error={error} onRetry={mutate} />
        {(data?.myClubs ?? keptClubs()).map(({ id, name }) => (
          <Link key={id} href={`/clubs/${id}`} className="button primary">
            <bdi>{name}</bdi>
          </Link>
        ))}
        <h2>{t('Start a club')}</h2>
        <NameField label={t("The club's name")} action={t('Create')} onName={create} />
        <p className="muted">
          {rich('For one game with no club, tick Scorekeeper mode in <link>the set-up</link>.', {
            link: (inside) => <Link href="/setup">{inside}</Link>,
          })}
        </p>
      </section>
    </Page>
  );
}
