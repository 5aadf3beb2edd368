import type { ReactNode } from "react";
import type { LineChartPanel } from "../../core/contracts/panel.ts";
import { useTranslate } from "../../store/hooks.ts";
import "../styles/line-chart.css";

export default function LineChart({ panel }: { panel: LineChartPanel }): ReactNode {
  const translate = useTranslate();
  const { xValues, series } = panel;
  const maxX = Math.max(1, ...xValues);
  const maxY = Math.max(1, ...series.flatMap(({ yValues }) => yValues));
  return (
    <figure className="line-chart">
      <span>{`↑ ${translate(panel.y)}`}</span>
      <div>
        <svg aria-hidden viewBox={`0 0 ${maxX} 100`} preserveAspectRatio="none">
          {series.map(({ name, yValues }) => (
            <polyline
              key={name.en}
              points={yValues.map((y, index) => `${xValues[index]},${100 - (100 * y) / maxY}`).join(" ")}
            />
          ))}
        </svg>
        <ul>
          {series.map(({ name }) => (
            <li key={name.en}>{translate(name)}</li>
          ))}
        </ul>
      </div>
      <span>{`${translate(panel.x)} →`}</span>
    </figure>
  );
}
