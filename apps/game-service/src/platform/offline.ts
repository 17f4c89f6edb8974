export * from './errors.js';
export * from './inputs.js';
export * from './settings.js';
export * from './span.js';
export * from './store/ids.js';
export * from './store/secret-file.js';
export * from './store/storage.js';
export * from './store/stream.js';
