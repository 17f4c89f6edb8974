import { msg, text, type Message } from '@rollbook/messages';
import { LIMITS, RATES } from './limits.js';

/** The limits that a person can meet. The client has one sentence for the rest. */
const OF_LIMITS: Readonly<Partial<Record<keyof typeof LIMITS, string>>> = {
  openGames: text(
    'Over the limit of {most, number} unfinished games for one player. Finish or resign one, or leave one that has not started.',
  ),
  eventsReopened: text('Over the limit of {most, number} events in a game that is reopened.'),
  eventsUploaded: text('Over the limit of {most, number} events in a game from a device.'),
  devices: text('Over the limit of {most, number} devices for one player. Sign one out.'),
  entrants: text('Over the limit of {most, number} entrants in a tournament.'),
  members: text('Over the limit of {most, number} members in a club.'),
  organisers: text('Over the limit of {most, number} organisers of a club.'),
  seasons: text('Over the limit of {most, number} seasons in a club.'),
  imports: text('Over the limit of {most, number} imports to a club.'),
  importedGames: text('Over the limit of {most, number} imported games in a club.'),
  results: text(
    "Over the limit of {most, number} seats in a club's games at once. Ask for a shorter span of time.",
  ),
  uploadBytes: text('Over the limit of {most, number} bytes in an import. Send it in parts.'),
};

const OF_RATES: Readonly<Partial<Record<keyof typeof RATES, string>>> = {
  signUps: text(
    'Over the limit of {most, number} sign-ups an hour from one network address. Try again in {wait}.',
  ),
  signUpsOfDay: text(
    'Over the limit of {most, number} sign-ups a day from one network address. Try again in {wait}.',
  ),
  codes: text(
    'Over the limit of {most, number} codes tried in 10 minutes from one network address. Try again in {wait}.',
  ),
  newGames: text('Over the limit of {most, number} new games a minute for one player. Try again in {wait}.'),
  newClubs: text('Over the limit of {most, number} new clubs an hour for one player. Try again in {wait}.'),
  newTournaments: text(
    'Over the limit of {most, number} new tournaments an hour for one player. Try again in {wait}.',
  ),
  statedGames: text(
    'Over the limit of {most, number} games entered or imported a day from one network address. Try again in {wait}.',
  ),
  moves: text(
    'Over the limit of {most, number} moves and other changes in 10 seconds by one player. Try again in {wait}.',
  ),
  cost: text(
    'Over the limit of {most, number} units of cost a minute: too much has been asked from this network address. Try again in {wait}.',
  ),
};

export function limitInWords(limit: keyof typeof LIMITS): Message | undefined {
  const sentence = OF_LIMITS[limit];
  return sentence === undefined ? undefined : msg(sentence, { most: LIMITS[limit] });
}

/** Rounded up, so that whoever waits so long is let in. */
export function waitInWords(seconds: number): Message {
  if (seconds > 7200)
    return msg('{count, plural, one {# hour} other {# hours}}', { count: Math.ceil(seconds / 3600) });
  if (seconds > 90)
    return msg('{count, plural, one {# minute} other {# minutes}}', { count: Math.ceil(seconds / 60) });
  return msg('{count, plural, one {# second} other {# seconds}}', { count: seconds });
}

export const busyInWords = (wait: Message): Message =>
  msg('Too much has been asked of the server. Try again in {wait}.', { wait });

export function rateInWords(rate: keyof typeof RATES, wait: Message): Message {
  const sentence = OF_RATES[rate];
  return sentence === undefined ? busyInWords(wait) : msg(sentence, { most: RATES[rate].points, wait });
}
