import type { ComponentType, ReactNode } from "react";
import type { Panel as PanelData } from "../../core/contracts/panel.ts";
import { useTranslate } from "../../store/hooks.ts";
import { createLazyComponent } from "../lazy-component.tsx";
import { Table } from "./Table.tsx";

const PANEL_COMPONENTS = {
  table: Table,
  strip: createLazyComponent(() => import("./Strip.tsx")),
  matrix: createLazyComponent(() => import("./Matrix.tsx")),
  tree: createLazyComponent(() => import("./Tree.tsx")),
  lines: createLazyComponent(() => import("./LineChart.tsx")),
  plot: createLazyComponent(async () => ({ default: (await import("./charts.tsx")).Plot })),
  histogram: createLazyComponent(async () => ({ default: (await import("./charts.tsx")).Histogram })),
};

interface Props {
  panel: PanelData;
  /** Disables pointer events, so the panel cannot change the hovered item. */
  isInert?: boolean;
  isTitleHidden?: boolean;
}

export function Panel({ panel, isInert, isTitleHidden }: Props): ReactNode {
  const Body = PANEL_COMPONENTS[panel.kind] as ComponentType<{ panel: PanelData }>;
  return (
    <div className={`panel ${panel.kind}-panel`} style={isInert ? { pointerEvents: "none" } : undefined}>
      <h3 className="heading" hidden={isTitleHidden}>
        {useTranslate()(panel.title)}
      </h3>
      <Body panel={panel} />
    </div>
  );
}
