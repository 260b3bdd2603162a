/**
 * Starting a worker takes longer than an easy answer does. So a page's first few orders are tried
 * in its own thread, on a small budget, and the worker starts with the first that needs more.
 */
import type { SolveResult } from '../../wasm/types.ts';
import { type Connection, inThisThread } from './connect.ts';
import type { Backend, FromWorker, Order, Setup } from './protocol.ts';

const MOST_ORDERS = 8;
/** A few milliseconds' search, which is too little to pay for a table. */
const MOST_NODES = 20_000;

/** Any setting might call for a table, or for a budget of its own. */
const mayBeEasy = ({ kind, request }: Order) =>
  kind === 'read' ||
  (kind === 'solve' && Object.keys(request).every((name) => /^(position|goal)$/.test(name)));

export const withHeadStart =
  (backend: Backend, setup: Setup): Backend =>
  (receive) => {
    const send = backend(receive);
    const trying = new Map<number, Order>();
    let ordersLeft = MOST_ORDERS;
    let here: Promise<Connection> | undefined;

    function handOver(order: Order): void {
      ordersLeft = 0;
      here = undefined;
      send(order);
    }

    /** A budget only pauses a search, so an answer within it is the one that the worker would give. */
    function hear({ data: reply }: { data: FromWorker }): void {
      const { id, outcome } = reply;
      const order = trying.get(id);
      if (!order || !outcome) return;
      trying.delete(id);
      if ('fault' in outcome || (outcome.value as SolveResult).status === 'undecided')
        handOver(order);
      else receive(reply);
    }

    async function open(): Promise<Connection> {
      const connection = await inThisThread();
      connection.onmessage = hear;
      connection.postMessage(setup);
      return connection;
    }

    return (command) => {
      trying.delete(command.id);
      if (!('kind' in command)) return send(command);
      if (!mayBeEasy(command) || ordersLeft-- <= 0) return handOver(command);
      trying.set(command.id, command);
      const budget = command.kind === 'solve' && { maxNodes: MOST_NODES };
      const request = { ...command.request, ...budget };
      here ??= open();
      void here.then((connection) => connection.postMessage({ ...command, request }));
    };
  };
