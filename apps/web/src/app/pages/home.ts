export { Home } from '../../features/home/index.js';
