import { Undo2 } from "lucide";
import type { ReactNode } from "react";
import { TOOLS } from "../i18n/shell.ts";
import { actions } from "../store/app-store.ts";
import { Button } from "./controls/Button.tsx";

export function UndoButton({ canUndo }: { canUndo: boolean }): ReactNode {
  return (
    <Button
      variant="quiet"
      labelVisibility="wide"
      icon={Undo2}
      label={TOOLS.undo}
      isAriaDisabled={!canUndo}
      onClick={actions.undo}
    />
  );
}
