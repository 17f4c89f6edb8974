export * from './damage.js';
export * from './game-stream.js';
export * from './keyring.js';
export * from './seat-names.js';
export * from './stored-record.js';
