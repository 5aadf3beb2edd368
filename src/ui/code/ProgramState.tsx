import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { Text } from "../../core/text/text.ts";
import { CODE } from "../../i18n/code.ts";
import { useStore } from "../../store/app-store.ts";
import { useCodeStore } from "../../store/code/code-store.ts";
import type { BoardRun } from "../../store/code/state.ts";
import { useTranslate } from "../../store/hooks.ts";
import { Button } from "../controls/Button.tsx";
import { SegmentedControl } from "../controls/SegmentedControl.tsx";
import { ErrorBoundary } from "../ErrorBoundary.tsx";
import { Panel } from "../panels/Panel.tsx";
import { clampScrollOffset } from "../panels/useViewport.ts";
import { PROBLEM } from "../problems/messages.ts";
import { BoardInputDialog } from "./BoardInputDialog.tsx";
import { Variables } from "./Variables.tsx";

const TABS = [
  ["variables", CODE.variables],
  ["calls", CODE.callTree],
  ["input", CODE.input],
  ["output", CODE.output],
] as const;
type Tab = (typeof TABS)[number][0];

const MAX_DISPLAYED_LENGTH = 5_000;

function TextBlock({ title, text }: { title?: Text; text: string }): ReactNode {
  const translate = useTranslate();
  const omittedCount = text.length - MAX_DISPLAYED_LENGTH;
  return (
    <div className="text-block">
      {title && <h3 className="heading">{translate(title)}</h3>}
      <pre>{text.slice(0, MAX_DISPLAYED_LENGTH) || <i>{translate(CODE.noOutput)}</i>}</pre>
      {omittedCount > 0 && <i>{translate(PROBLEM.omitted(omittedCount))}</i>}
    </div>
  );
}

function InputTab(): ReactNode {
  const input = useCodeStore(({ boardCase }) => (boardCase && "input" in boardCase ? boardCase.input : undefined));
  const [isEditing, setEditing] = useState(false);
  return (
    <div className="text-blocks">
      {input && <TextBlock text={input} />}
      <Button variant="link" label={CODE.editInput} onClick={() => setEditing(true)} />
      {isEditing && <BoardInputDialog onClose={() => setEditing(false)} />}
    </div>
  );
}

/** What the program has printed up to the cursor. */
function OutputTab({ run: { result, errorOutput, analysis, isWrong } }: { run: BoardRun }): ReactNode {
  const isAtEnd = !analysis || analysis.memory.replay.cursor === analysis.memory.replay.length;
  const output = "output" in result ? result.output : (analysis?.recording.output ?? "");
  return (
    <div className="text-blocks">
      <TextBlock
        title={CODE.output}
        text={isAtEnd ? output : output.slice(0, analysis.memory.getStepFields().outputLength)}
      />
      {isWrong && analysis && <TextBlock title={CODE.expected} text={analysis.boardCase.expected} />}
      {errorOutput !== "" && <TextBlock title={CODE.errorOutput} text={errorOutput} />}
    </div>
  );
}

function TabContent({ tab }: { tab: Tab }): ReactNode {
  const translate = useTranslate();
  const run = useCodeStore((state) => state.run);
  // A new view means that the cursor has moved.
  const callTree = useStore((state) => state.views[0])?.panels[0];
  if (tab === "input") return <InputTab />;
  if (tab === "output" && run) return <OutputTab run={run} />;
  if (!run?.analysis || !callTree) return <p className="stage-placeholder">{translate(CODE.noRun)}</p>;
  return tab === "calls" ? <Panel panel={callTree} isTitleHidden /> : <Variables memory={run.analysis.memory} />;
}

/** The variables, calls, input and output at the cursor. Before the first run it shows the input. */
export function ProgramState(): ReactNode {
  const translate = useTranslate();
  const [selectedTab, selectTab] = useState<Tab>();
  const isRunAllowed = useCodeStore((state) => state.isRunAllowed);
  const tab = selectedTab ?? (isRunAllowed ? "variables" : "input");
  const contentRef = useRef<HTMLDivElement>(null);
  // Runs on each step. `scrollIntoView` would also scroll the page that embeds this one.
  useStore((state) => state.step);
  useLayoutEffect(() => {
    const content = contentRef.current as HTMLElement;
    const changed = content.querySelector<HTMLElement>(".changed");
    if (!changed) return;
    const { offsetTop, offsetHeight } = changed;
    content.scrollTop = clampScrollOffset(content.scrollTop, content.clientHeight, offsetTop, offsetTop + offsetHeight);
  });
  return (
    <section className="stage program-state" aria-label={translate(CODE.inspector)}>
      <SegmentedControl label={CODE.inspector} options={TABS} value={tab} onChange={selectTab} />
      <div className="tab-content" ref={contentRef} tabIndex={tab === "calls" ? undefined : 0}>
        <ErrorBoundary>
          <TabContent tab={tab} />
        </ErrorBoundary>
      </div>
    </section>
  );
}
