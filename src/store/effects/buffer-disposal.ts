import { listLargeBuffers } from "../../core/util/buffers.ts";
import type { StoreContext } from "../state.ts";

/** Transfers `buffers` to a closed port. `ArrayBuffer.transfer` does not free a buffer that came from a worker. */
function discardBuffers(buffers: ArrayBuffer[]): void {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(undefined, buffers);
  port1.close();
}

/**
 * Frees `outputs` of a worker once the current presenters, their last readers, have left the screen. The garbage
 * collector would wait until more memory is allocated.
 */
export function freeAfterPresenters(store: StoreContext, outputs: unknown[]): void {
  const buffers = outputs.flatMap(listLargeBuffers);
  if (buffers.length === 0) return;
  const unsubscribe = store.subscribe(({ presenters }, previous) => {
    if (presenters === previous.presenters) return;
    unsubscribe();
    store.clock.requestFrame(() => discardBuffers(buffers));
  });
}
