/** Where the ES modules get the worker's code: as text, which no user's bundler will rewrite. */
declare const WORKER_SOURCE: string;

export const workerSource = () => WORKER_SOURCE;
export const workerUrl: string | undefined = undefined;
export const loadService = async () => (await import('./service.ts')).serve;
