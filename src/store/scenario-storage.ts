import { createStore, delMany, get, keys, promisifyRequest } from "idb-keyval";
import type { RecordStore } from "./dependencies.ts";

const withObjectStore = createStore("sticks-and-stones", "scenarios");

export const INDEXED_DB_RECORDS: RecordStore = {
  listIds: () => keys<string>(withObjectStore),
  readRecord: (id) => get(id, withObjectStore),
  writeRecord: (id, values, replacedId) =>
    withObjectStore("readwrite", (objectStore) => {
      objectStore.put(values, id);
      if (replacedId && replacedId !== id) objectStore.delete(replacedId);
      // An automatic commit waits for the event loop, which an unloading page no longer runs.
      objectStore.transaction.commit();
      return promisifyRequest(objectStore.transaction);
    }),
  deleteRecords: (ids) => delMany(ids, withObjectStore),
};
