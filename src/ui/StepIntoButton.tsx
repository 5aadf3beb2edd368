import { ArrowDownToDot } from "lucide";
import type { ReactNode } from "react";
import { SCREEN } from "../i18n/screen.ts";
import { actions, useStore } from "../store/app-store.ts";
import { hasSubsteps } from "../store/selectors.ts";
import { Button } from "./controls/Button.tsx";

/** Hidden until the timeline has moved. An embed has it only if its link names a substep. */
export function StepIntoButton(): ReactNode {
  const isVisible = useStore((state) => {
    const { step, stepIntoOrigin, substep, question, scenario } = state;
    const hasMoved = step > 0 || substep > 0 || stepIntoOrigin !== undefined;
    return hasSubsteps(state) && hasMoved && !question && (!scenario.view.embed || scenario.view.substep > 0);
  });
  const isAtEnd = useStore(({ step, timeline }) => step === timeline?.length);
  return (
    isVisible && (
      <Button
        variant="quiet"
        className="step-into"
        icon={ArrowDownToDot}
        label={SCREEN.stepInto}
        isAriaDisabled={isAtEnd}
        onClick={actions.stepInto}
      />
    )
  );
}
