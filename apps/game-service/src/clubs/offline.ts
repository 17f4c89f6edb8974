export { clubStream, type Club, type Member } from './club-stream.js';
