/** What Emscripten has in scope where it inserts command-setup.js. */
declare const Module: { onRuntimeInitialized?: () => void };
declare const FS: { getStream(descriptor: number): { tty: boolean } };
