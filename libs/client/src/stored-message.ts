import { msg, type Message } from '@rollbook/messages';

/** Earlier releases stored plain English. */
export const storedMessage = (stored: Message | string): Message =>
  typeof stored === 'string' ? msg(stored) : stored;
