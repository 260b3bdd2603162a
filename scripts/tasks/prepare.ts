import build from './build.ts';

/** npm calls this before it packs the package, and when it installs one from a git address. */
export default () => build(['package']);
