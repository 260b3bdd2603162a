export { RemoteSearch } from '../../solver/remote-search.ts';
