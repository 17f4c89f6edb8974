import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

export default class extends TestEnvironment {
  constructor(config, context) {
    // Jest would put a proxy behind every global, even Math and Infinity, which is slow in a loop.
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    try {
      super(config, context);
    } finally {
      vm.createContext = createContext;
    }
    // This file is outside the sandbox, so a worker loads Nest and Apollo once for all its suites.
    this.global.loadBuiltService = () => import('../../dist/apps/game-service/src/index.js');
  }
}
