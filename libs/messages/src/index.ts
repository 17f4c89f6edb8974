export * from './format.js';
export * from './message.js';
export * from './time-span.js';
