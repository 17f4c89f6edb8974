// Runs one step for ensureAll, which gives each a process so that they can run side by side.
import { ensure, STEPS } from './steps.mjs';

ensure(STEPS[process.argv[2]]);
