export type { Report } from '../../solver/remote-search.ts';
