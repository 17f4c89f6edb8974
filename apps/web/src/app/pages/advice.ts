export { AdvicePage } from '../../features/advice/index.js';
