import type { ReactNode } from "react";
import { actions, useStore } from "../../store/app-store.ts";
import { codeActions, useCodeStore } from "../../store/code/code-store.ts";
import { InputDialog } from "../problems/InputDialog.tsx";
import { useProblem } from "../problems/useProblem.ts";

/** The problem's formats, and the board as an input that can be edited. */
export function BoardInputDialog({ onClose }: { onClose(): void }): ReactNode {
  const problemId = useStore((state) => state.scenario.view.problem as string);
  const problem = useProblem(problemId);
  const input = useCodeStore(({ boardCase }) => (boardCase && "input" in boardCase ? boardCase.input : undefined));
  return (
    problem && (
      <InputDialog
        id={problemId}
        problem={problem}
        boardText={input}
        onOpen={(scenario) => codeActions.openBoard(scenario).catch(actions.showError)}
        onClose={onClose}
      />
    )
  );
}
