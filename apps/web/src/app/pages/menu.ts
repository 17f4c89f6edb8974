// The small pages share one script, so that going between them fetches nothing.
export { InboxPage } from '../../features/inbox/index.js';
export { InstallPage } from '../../features/install/index.js';
export { LobbyPage } from '../../features/lobby/index.js';
export { OwnPage, PlayerPage } from '../../features/players/index.js';
export { ScoresPage } from '../../features/scores/index.js';
export { DescriptionPage, SetupPage } from '../../features/setup/index.js';
