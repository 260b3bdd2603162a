// Emscripten minifies this file, and its oldest release that we support cannot read `?.` or `??`.
Module.onRuntimeInitialized = () => {
  // Emscripten takes the standard streams for terminals. Prompts and progress are only for real ones.
  for (const fd of [0, 1, 2]) FS.getStream(fd).tty = require('node:tty').isatty(fd);
  const open = Reflect.get(FS, 'open');
  Object.assign(FS, {
    // It also reads every file at an offset, which a pipe refuses. The command never seeks.
    open: (/** @type {unknown[]} */ ...file) => Object.assign(open(...file), { seekable: false }),
    // And it closes the standard streams as it ends, though Node may have more to print.
    quit() {},
  });
};

Object.assign(Module, {
  // That release would otherwise give this path to `fetch`.
  wasmBinary: require('node:fs').readFileSync(
    require('node:path').join(__dirname, 'knights-cli.wasm'),
  ),

  /**
   * For `stress`, which runs in a worker: asks the main thread for one run, and waits for it.
   * @param {unknown[]} order
   */
  runProgram(...order) {
    const { parentPort, receiveMessageOnPort, workerData } = require('node:worker_threads');
    if (!parentPort) throw new Error('stress must be started through knight-puzzle');
    Atomics.store(workerData, 0, 0);
    parentPort.postMessage(order);
    Atomics.wait(workerData, 0, 0);
    const { message } = /** @type {{ message: unknown }} */ (receiveMessageOnPort(parentPort));
    Object.assign(Module, { lastRun: message });
  },
});
