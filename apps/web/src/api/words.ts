import { Speaker, type Catalogue, type Message, type Values } from '@rollbook/messages';

let speaker = new Speaker('en');

export function speak(locale: string, catalogue: Catalogue): void {
  speaker = new Speaker(locale, catalogue);
}

export const currentSpeaker = (): Speaker => speaker;

/** In the reader's language. Call it when the text is shown, since the catalogue comes after the script. */
export const t = (message: Message | string, values?: Values): string =>
  speaker.say(typeof message === 'string' ? { id: message, values } : message);

/** A player who has given no name is stored as Guest, and shown so in the reader's language. */
export const nameText = (name: string): string => (name === 'Guest' ? t('Guest') : name);
