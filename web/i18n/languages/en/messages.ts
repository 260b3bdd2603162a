import type { Message } from '../../../../wasm/types.ts';

/** The core's messages by code, with their `{gaps}`. It speaks English itself, so none are here. */
export default {
  place: (_: Message) => '',
  sentences: {} as Record<string, string>,
};
