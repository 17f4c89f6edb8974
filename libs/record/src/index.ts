export * from './chain.js';
export * from './format.js';
export * from './replay.js';
export * from './signature.js';
export * from './audit/audit.js';
export type { Trust } from './audit/check-chain.js';
export type { Check, Finding } from './audit/findings.js';
export { RECORD_LIMITS } from './outline.js';
export {
  fieldsOf,
  MAX_RECORD_BYTES,
  readRecord,
  readRecordInWords,
  tooNew,
  tooNewInWords,
  type UncheckedRecord,
} from './read-record.js';
export { flawIn, salvage, wellFormedEvents } from './salvage.js';
export type { Strategies } from './audit/check-bots.js';
export type { Guard } from './audit/dice-proof.js';
