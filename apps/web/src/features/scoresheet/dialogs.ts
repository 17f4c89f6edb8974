// A script of their own, since most sheets open none of them.
export { ShareDialog } from '../../ui/share-dialog.js';
export { HandOver } from '../scorers/index.js';
export { PlayersDialog } from './players-dialog.js';
