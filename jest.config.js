import { availableParallelism } from 'node:os';

export default {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/test'],
  testMatch: ['**/*.spec.ts'],
  testEnvironment: '<rootDir>/test/support/environment.js',
  testSequencer: '<rootDir>/test/support/sequencer.js',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: {
    '^@rollbook/game-service$': '<rootDir>/apps/game-service/src/index.ts',
    '^@rollbook/(.+)$': '<rootDir>/libs/$1/src/index.ts',
    '^(\\.{1,2}/.*)\\.js$': '$1',
  },
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true },
        },
      },
    ],
  },
  // Many suites spend their time waiting for a server, so there is one worker more than there are cores.
  maxWorkers: availableParallelism() + 1,
  testTimeout: 120_000,
};
