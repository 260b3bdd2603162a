export { layOutTree } from '../features/search/layout.ts';
