import { useSyncExternalStore } from "react";

/** The same query selects the compact layout in `compact.css`. */
const COMPACT_QUERY = matchMedia("(width < 900px), (height < 500px)");

function subscribeToMediaQuery(listener: () => void): () => void {
  COMPACT_QUERY.addEventListener("change", listener);
  return () => COMPACT_QUERY.removeEventListener("change", listener);
}

export const useIsCompact = (): boolean => useSyncExternalStore(subscribeToMediaQuery, () => COMPACT_QUERY.matches);
