// Emscripten takes the standard streams for terminals. Prompts and progress are only for real ones.
Module.onRuntimeInitialized = () => {
  for (const fd of [0, 1, 2]) FS.getStream(fd).tty = require('node:tty').isatty(fd);
};
