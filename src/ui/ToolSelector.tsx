import type { ReactNode } from "react";
import { getAlgorithmEntry } from "../core/registry.ts";
import type { Scenario } from "../core/scenario/schema.ts";
import type { Text } from "../core/text/text.ts";
import { SCREEN } from "../i18n/screen.ts";
import { TOOLS } from "../i18n/shell.ts";
import { actions, useStore } from "../store/app-store.ts";
import type { Tool } from "../store/state.ts";
import { SegmentedControl } from "./controls/SegmentedControl.tsx";

const PILE_EDITING_TOOLS = ["move", "draw", "weave"] as const;

function listTools(scenario: Scenario, activeTool: Tool): [Tool, Text][] {
  const withLabels = (tools: readonly Exclude<Tool, "play">[]): [Tool, Text][] =>
    tools.map((tool) => [tool, TOOLS[tool]]);
  if (scenario.game === "hopscotch") {
    const { costs, heights } = scenario.board;
    const hasTerrain = activeTool === "terrain" || Boolean(costs?.length || heights?.length);
    return [["play", TOOLS.hop], ...withLabels(hasTerrain ? ["block", "stone", "terrain"] : ["block", "stone"])];
  }
  const playTool: [Tool, Text] = ["play", getAlgorithmEntry(scenario).selectsPair ? TOOLS.pick : TOOLS.pull];
  if (scenario.rules.rule === "physics") return [playTool];
  const isEditing = PILE_EDITING_TOOLS.some((tool) => tool === activeTool);
  return isEditing ? [playTool, ...withLabels(PILE_EDITING_TOOLS)] : [playTool, ["move", SCREEN.edit]];
}

/** Shows only the tools that apply. The Study menu activates Why?, and the court settings activate Terrain. */
export function ToolSelector(): ReactNode {
  const scenario = useStore((state) => state.scenario);
  const tool = useStore((state) => state.tool);
  const tools = listTools(scenario, tool);
  if (tool === "why") tools.push(["why", TOOLS.why]);
  return (
    tools.length > 1 && (
      <SegmentedControl
        className="tools"
        label={TOOLS.tool}
        options={tools}
        value={tool}
        onChange={actions.selectTool}
      />
    )
  );
}
