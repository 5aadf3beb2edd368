import type { ReactNode } from "react";
import type { Text } from "../../core/text/text.ts";
import { actions, useStore } from "../../store/app-store.ts";
import { Checkbox } from "../controls/fields.tsx";

export function HintsCheckbox({ label }: { label: Text }): ReactNode {
  const hints = useStore((state) => state.scenario.view.hints);
  return <Checkbox label={label} checked={hints} onChange={(checked) => actions.updateView({ hints: checked })} />;
}
