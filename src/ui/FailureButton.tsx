import type { ReactNode } from "react";
import { getAlgorithmEntry } from "../core/registry.ts";
import { TIMELINE } from "../i18n/shell.ts";
import { actions, useStore } from "../store/app-store.ts";
import { Button } from "./controls/Button.tsx";

/** Offers the `alternative` of a selected algorithm after a failed run, or else a retry. */
export function FailureButton(): ReactNode {
  const scenario = useStore((state) => state.scenario);
  const isCanceled = useStore((state) => state.failure === TIMELINE.canceled);
  const { algo, vs } = scenario.solver;
  const [alternative, comparedAlternative] = [algo, vs].map((id) =>
    id === undefined ? undefined : getAlgorithmEntry(scenario, id).alternative,
  );
  const offer = alternative ?? comparedAlternative;
  if (isCanceled || !offer) return <Button label={TIMELINE.retry} onClick={actions.retrySolving} />;
  // An algorithm is not compared with itself, so `vs` is unset if both become the same.
  const [nextAlgo, nextVs] = new Set([alternative?.id ?? algo, comparedAlternative?.id ?? vs]);
  return <Button label={offer.label} onClick={() => actions.setKeys({ algo: nextAlgo, vs: nextVs }, { step: 0 })} />;
}
