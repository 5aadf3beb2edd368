import { useEffect, useState } from "react";
import { type AnyProblem, loadProblem } from "../../core/problems/index.ts";
import { actions } from "../../store/app-store.ts";

/** Undefined while loading. An unknown `id` is reported in the error banner. */
export function useProblem(id: string): AnyProblem | undefined {
  const [loaded, setLoaded] = useState<Record<string, AnyProblem>>({});
  useEffect(() => {
    loadProblem(id).then((problem) => setLoaded((others) => ({ ...others, [id]: problem })), actions.showError);
  }, [id]);
  return Object.hasOwn(loaded, id) ? loaded[id] : undefined;
}
