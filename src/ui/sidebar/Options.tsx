import { ChevronRight } from "lucide";
import { type ReactNode, useState } from "react";
import { getAlgorithmEntry } from "../../core/registry.ts";
import { listOptions } from "../../core/scenario/options.ts";
import { getKeyValue } from "../../core/scenario/schema.ts";
import { SCREEN } from "../../i18n/screen.ts";
import { useStore } from "../../store/app-store.ts";
import { Button } from "../controls/Button.tsx";
import { createLazyComponent } from "../lazy-component.tsx";

const OptionControl = createLazyComponent(() => import("./OptionControl.tsx"));

export function Options(): ReactNode {
  const scenario = useStore((state) => state.scenario);
  const hints = useStore((state) => state.optionHints);
  const options = listOptions(scenario, hints);
  const [isExpanded, setExpanded] = useState(false);
  const isDefault = options.every(({ key, option }) => getKeyValue(scenario, key) === option.defaultValue);
  // Once shown, the controls stay, also if a change restores every default.
  if (!isDefault && !isExpanded && getAlgorithmEntry(scenario).foldsOptions) setExpanded(true);
  if (getAlgorithmEntry(scenario).foldsOptions && !scenario.solver.vs && isDefault && !isExpanded)
    return (
      <Button
        variant="link"
        className="fold"
        icon={ChevronRight}
        label={SCREEN.options}
        onClick={() => setExpanded(true)}
      />
    );
  return (
    options.length > 0 && (
      <div className="options">
        {options.flatMap(({ key, option, controls }) =>
          controls.map((control, index) => (
            <OptionControl key={`${key}${index}`} name={key} option={option} control={control} />
          )),
        )}
      </div>
    )
  );
}
