import { Square } from "lucide";
import type { ReactNode } from "react";
import { CODE } from "../../i18n/code.ts";
import { HEADER } from "../../i18n/shell.ts";
import { useStore } from "../../store/app-store.ts";
import { codeActions, useCodeStore, useIsProgramReady } from "../../store/code/code-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { selectIsPresenting } from "../../store/selectors.ts";
import { Button } from "../controls/Button.tsx";
import { SegmentedControl } from "../controls/SegmentedControl.tsx";
import { ErrorBanner } from "../ErrorBanner.tsx";
import { createLazyComponent } from "../lazy-component.tsx";
import { BoardPane } from "./BoardPane.tsx";
import { ProgramPane } from "./ProgramPane.tsx";
import { VerdictCard } from "./VerdictCard.tsx";
import "./code.css";
import "./program-state.css";
import "./compact.css";

const PresentBar = createLazyComponent(() => import("../present/PresentBar.tsx"));

const PANES = [
  ["editor", CODE.editorPane],
  ["board", CODE.boardPane],
] as const;

function RunButtons(): ReactNode {
  const isBusy = useCodeStore((state) => state.activity !== undefined);
  const isReady = useIsProgramReady();
  const isPresenting = useStore(selectIsPresenting);
  return (
    <div className="run-buttons">
      <Button variant="primary" label={CODE.check} isAriaDisabled={!isReady} onClick={codeActions.checkProgram} />
      <Button label={CODE.run} isAriaDisabled={!isReady} onClick={codeActions.runProgram} />
      {isBusy && <Button className="stop solid" icon={Square} label={CODE.stop} onClick={codeActions.stopProgram} />}
      {isPresenting && <PresentBar />}
    </div>
  );
}

export default function CodeScreen(): ReactNode {
  const translate = useTranslate();
  const pane = useCodeStore((state) => state.pane);
  const hasHeader = useStore(({ scenario: { view } }) => !view.embed && !view.present);
  return (
    <main className="code-screen" data-pane={pane}>
      {!hasHeader && <h1 className="visually-hidden">{translate(HEADER.title)}</h1>}
      <SegmentedControl
        className="panes"
        label={CODE.pane}
        options={PANES}
        value={pane}
        onChange={codeActions.selectPane}
      />
      <ProgramPane />
      <RunButtons />
      <VerdictCard />
      <BoardPane />
      <ErrorBanner />
    </main>
  );
}
