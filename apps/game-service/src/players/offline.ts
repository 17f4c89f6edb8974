export * from './player-stream.js';
