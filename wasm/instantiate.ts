export interface Hooks {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): object;
}

/** Starts one of Emscripten's modules from bytes, so that it fetches nothing itself. */
export const instantiate = <Module>(
  create: (hooks: Hooks) => Promise<Module>,
  binary: BufferSource,
): Promise<Module> =>
  new Promise((resolve, reject) => {
    create({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(binary, imports)
          .then(({ instance }) => receive(instance))
          .catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
