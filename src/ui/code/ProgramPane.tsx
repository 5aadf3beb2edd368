import { type ReactNode, useState } from "react";
import { PROBLEMS } from "../../core/problems/index.ts";
import { joinSentences } from "../../core/text/text.ts";
import { CODE } from "../../i18n/code.ts";
import { useStore } from "../../store/app-store.ts";
import { codeActions, useCodeStore, useIsProgramReady } from "../../store/code/code-store.ts";
import { getProgramOrigin } from "../../store/code/program.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { Select } from "../controls/fields.tsx";
import { SegmentedControl } from "../controls/SegmentedControl.tsx";
import { createLazyComponent } from "../lazy-component.tsx";
import { useProblem } from "../problems/useProblem.ts";
import { BoardInputDialog } from "./BoardInputDialog.tsx";
import { Editor } from "./Editor.tsx";

const CourseCard = createLazyComponent(() => import("../course/CourseCard.tsx"));

const LANGUAGE_OPTIONS = [
  ["python", "Python"],
  ["javascript", "JavaScript"],
] as const;

function Statement({ problemId }: { problemId: string }): ReactNode {
  const translate = useTranslate();
  const problem = useProblem(problemId);
  const [isDialogOpen, setDialogOpen] = useState(false);
  return (
    <div className="statement scrollable" tabIndex={0}>
      {problem && `${translate(problem.statement)} `}
      {problem && <Button variant="link" className="inline" label={CODE.formats} onClick={() => setDialogOpen(true)} />}
      {isDialogOpen && <BoardInputDialog onClose={() => setDialogOpen(false)} />}
    </div>
  );
}

/** Says whose program this is, and leads to the others. */
function OriginBar({ code }: { code: string }): ReactNode {
  const translate = useTranslate();
  const origin = useCodeStore((state) => state.templates && getProgramOrigin(state, code));
  const hasDraft = useCodeStore((state) => state.draft !== undefined);
  const isReady = useIsProgramReady();
  if (!isReady || origin === undefined || origin === "draft")
    return (
      <div className="origin">
        {hasDraft && (
          <Button variant="link" label={CODE.showStarter} onClick={() => codeActions.showProgram("starter")} />
        )}
        <Button
          variant="link"
          label={CODE.showSolution}
          isAriaDisabled={!isReady}
          onClick={() => codeActions.showProgram("solution")}
        />
      </div>
    );
  return (
    <div className="origin foreign">
      <p>{translate(joinSentences(CODE.origins[origin], hasDraft && CODE.draftIsKept))}</p>
      {hasDraft && <Button variant="link" label={CODE.replaceDraft} onClick={codeActions.saveDraft} />}
      <Button
        variant="link"
        label={hasDraft ? CODE.backToDraft : CODE.writeOwn}
        onClick={() => codeActions.showProgram("draft")}
      />
    </div>
  );
}

export function ProgramPane(): ReactNode {
  const game = useStore((state) => state.scenario.game);
  const { problem: problemId, language, code, course } = useStore((state) => state.scenario.view);
  const problemOptions = Object.entries(PROBLEMS)
    .sort(([, a], [, b]) => Number(b.game === game) - Number(a.game === game))
    .map(([id, { title }]) => [id, title] as const);
  return (
    <div className="program-pane">
      {course && <CourseCard />}
      <div className="row">
        <Select
          isLabelHidden
          label={CODE.problem}
          value={problemId ?? ""}
          options={problemOptions}
          onChange={codeActions.selectProblem}
        />
        <SegmentedControl
          label={CODE.language}
          options={LANGUAGE_OPTIONS}
          value={language as NonNullable<typeof language>}
          onChange={codeActions.selectProgramLanguage}
        />
      </div>
      {problemId && <Statement problemId={problemId} />}
      {language && code !== undefined ? <Editor language={language} code={code} /> : <div className="editor" />}
      <OriginBar code={code ?? ""} />
    </div>
  );
}
