import { TestEnvironment } from 'jest-environment-node';

export default class extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    // This file is outside the sandbox, so a worker loads Nest and Apollo once for all its suites.
    this.global.loadBuiltService = () => import('../../dist/apps/game-service/src/index.js');
    // By the package's own name, so through its `exports`.
    this.global.loadBuiltLibrary = () => import('rollbook');
  }
}
