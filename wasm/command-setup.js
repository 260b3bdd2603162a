Module.onRuntimeInitialized = () => {
  // Emscripten takes the standard streams for terminals. Prompts and progress are only for real ones.
  for (const fd of [0, 1, 2]) FS.getStream(fd).tty = require('node:tty').isatty(fd);
  // It also reads every file at an offset, which a pipe refuses. The command never seeks.
  const { open } = FS;
  FS.open = (...request) => Object.assign(open(...request), { seekable: false });
  // And it closes the standard streams as it ends, though Node may have more to print.
  FS.quit = () => {};
};

// For `stress`, which runs in a worker: asks the main thread for one run, and waits for it.
Module.runProgram = (...order) => {
  const { parentPort, receiveMessageOnPort, workerData } = require('node:worker_threads');
  Atomics.store(workerData, 0, 0);
  parentPort.postMessage(order);
  Atomics.wait(workerData, 0, 0);
  Module.lastRun = receiveMessageOnPort(parentPort).message;
};
