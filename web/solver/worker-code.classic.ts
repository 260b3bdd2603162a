/**
 * Where a classic script gets the worker's code. It holds one copy, in a function that depends on
 * nothing outside itself. The script calls that function when it finds itself run as a worker.
 */
import type { serve } from './service.ts';

declare const serveSolver: typeof serve;
declare const scriptUrl: string | undefined;

export const workerSource = () => `(${serveSolver})(self)`;
export const workerUrl = scriptUrl;
export const loadService = async () => serveSolver;
