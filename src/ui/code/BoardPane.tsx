import { Redo2 } from "lucide";
import { type ReactNode, useEffect } from "react";
import { TOOLS } from "../../i18n/shell.ts";
import { actions, useStore } from "../../store/app-store.ts";
import { useCodeStore, useMarkedLine } from "../../store/code/code-store.ts";
import type { State, Tool } from "../../store/state.ts";
import { Boards } from "../Boards.tsx";
import { Button } from "../controls/Button.tsx";
import { SegmentedControl } from "../controls/SegmentedControl.tsx";
import { createLazyComponent } from "../lazy-component.tsx";
import { Narration } from "../Narration.tsx";
import { Timeline } from "../Timeline.tsx";
import { UndoButton } from "../UndoButton.tsx";
import { ProgramState } from "./ProgramState.tsx";

const TerrainBar = createLazyComponent(() => import("../editors/TerrainBar.tsx"));

type EditingTool = Exclude<Tool, "play">;

/** The terrain that a problem's input holds. */
const TERRAIN_KEYS_BY_PROBLEM: Record<string, State["terrainBrush"]["key"] | undefined> = {
  "frog-1": "heights",
  "frog-2": "heights",
  "min-cost-stairs": "costs",
};

/** The tools whose edits keep the board an input of the problem. */
function listTools(isPile: boolean, problemId: string): EditingTool[] {
  if (isPile) return ["move", "draw", "why"];
  if (problemId === "take-stones") return ["why"];
  return [TERRAIN_KEYS_BY_PROBLEM[problemId] ? "terrain" : "block", "why"];
}

function BoardTools(): ReactNode {
  const isPile = useStore((state) => state.scenario.game === "sticks");
  const problemId = useStore((state) => state.scenario.view.problem ?? "");
  const tool = useStore((state) => state.tool);
  const canUndo = useStore((state) => state.past.at(-1)?.scenario.view.mode === "code");
  const canRedo = useStore((state) => state.future.at(-1)?.scenario.view.mode === "code");
  const tools = listTools(isPile, problemId);
  const selectedTool = tools.find((other) => other === tool) ?? tools[0];
  useEffect(() => {
    if (selectedTool !== tool) actions.selectTool(selectedTool);
  }, [selectedTool, tool]);
  useEffect(() => {
    const key = TERRAIN_KEYS_BY_PROBLEM[problemId];
    if (key) actions.updateTerrainBrush({ key });
  }, [problemId]);
  return (
    <div className="toolbar">
      <SegmentedControl
        className="tools"
        label={TOOLS.tool}
        options={tools.map((option) => [option, TOOLS[option]])}
        value={selectedTool}
        onChange={actions.selectTool}
      />
      {tool === "terrain" && <TerrainBar />}
      <div className="history">
        <UndoButton canUndo={canUndo} />
        {canRedo && (
          <Button variant="quiet" labelVisibility="never" icon={Redo2} label={TOOLS.redo} onClick={actions.redo} />
        )}
      </div>
    </div>
  );
}

/** Stands in for the editor, which a phone cannot show beside the board. */
function CurrentLine(): ReactNode {
  const { line, tone } = useMarkedLine();
  const text = useStore(({ scenario }) => (line ? scenario.view.code?.split("\n")[line - 1] : undefined));
  return (
    <p className={`source-line ${line ? `${tone}-line` : ""}`} aria-hidden>
      <span>{line || ""}</span>
      {text?.trim()}
    </p>
  );
}

export function BoardPane(): ReactNode {
  // Also while an edit runs the program again, so that the controls do not blink.
  const hasTimeline = useCodeStore(({ run, activity }) => run?.analysis !== undefined || activity === "running");
  const isLane = useStore(({ scenario }) => scenario.game === "hopscotch" && (scenario.board.rows ?? 1) === 1);
  return (
    <div className="board-pane">
      <BoardTools />
      <div className={isLane ? "workspace lane" : "workspace"}>
        <Boards />
        <ProgramState />
      </div>
      <div className={hasTimeline ? "player" : "player reserved"}>
        <CurrentLine />
        <Narration />
        <Timeline />
      </div>
    </div>
  );
}
