import { isOver } from '@rollbook/client';
import { MAX_TABLE_SEATS } from '@rollbook/game';
import { nameOfRules, type HouseRules } from '@rollbook/rules';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { Dialog } from '../../ui/dialog.js';
import { Problem } from '../../ui/problem.js';
import { rich, t } from '../../ui/words.js';
import { useDeviceGames } from '../device/index.js';
import { useStart } from '../setup/index.js';
import type { KeptClub } from './kept-clubs.js';

/** The last game's members, in its order. Before the first game, everyone if they fit. */
function usualPlayers({ members, lastPlayers }: KeptClub): string[] {
  const all = members.map(({ id }) => id);
  const again = lastPlayers.flatMap((id) => all.find((each) => each === id) ?? []);
  return again.length > 0 || all.length > MAX_TABLE_SEATS ? again : all;
}

export function NextGame({
  club,
  onClose,
}: {
  readonly club: KeptClub;
  readonly onClose: () => void;
}): ReactElement {
  const [chosen, setChosen] = useState<string[]>();
  const playing = chosen ?? usualPlayers(club);
  const { start, busy, problem } = useStart();
  const [openId] = useDeviceGames(club.id).find(([, game]) => !isOver(game)) ?? [];
  const fits = playing.length > 0 && playing.length <= MAX_TABLE_SEATS;
  const toggle = (id: string): void =>
    setChosen(playing.includes(id) ? playing.filter((other) => other !== id) : [...playing, id]);

  function begin(): void {
    const seats = playing.map((memberId) => ({ kind: 'LOCAL', memberId }) as const);
    const { id: clubId, preset } = club;
    if (fits)
      start(
        {
          clubId,
          preset,
          houseRules: club.houseRules as HouseRules | null,
          seats,
          dice: 'TABLE',
          listed: false,
        },
        club,
      );
  }

  return (
    <Dialog title={t('Who plays?')} onClose={onClose}>
      <div className="actions">
        <button className="button">{t('Cancel')}</button>
        <button type="button" className="button primary" aria-disabled={busy || !fits} onClick={begin}>
          {t('Start')}
        </button>
      </div>
      <Problem error={problem} />
      {openId && (
        <p role="status">
          {rich('This club already has a sheet open on this device. <link>Go on with it</link>', {
            link: (inside) => <Link href={`/games/${openId}`}>{inside}</Link>,
          })}
        </p>
      )}
      <p className="muted">
        {t(
          '{rules}{own, select, true {, with the club’s house rules} other {}}. Tap up to {most} names, in order of play.',
          {
            rules: nameOfRules(club.preset, club.houseRules),
            own: club.houseRules !== null,
            most: MAX_TABLE_SEATS,
          },
        )}
      </p>
      <div className="roll-call">
        {club.members.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            className="button"
            aria-pressed={playing.includes(id)}
            onClick={() => toggle(id)}
          >
            {playing.includes(id) && <span className="badge">{playing.indexOf(id) + 1}</span>}{' '}
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
