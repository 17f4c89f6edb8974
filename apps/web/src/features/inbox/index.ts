export { Bell } from './bell.js';
export { Calls, isChallenge } from './calls.js';
export { InboxPage } from './inbox-page.js';
export { PushChoice } from './push-choice.js';
export { Inbox, useInbox } from './use-inbox.js';
export { pathOf, wordsFor, type Notice } from './words.js';
