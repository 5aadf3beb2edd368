import type { ReactNode } from "react";
import type { HistogramPanel, PlotPanel } from "../../core/contracts/panel.ts";
import { actions } from "../../store/app-store.ts";
import { useTranslate } from "../../store/hooks.ts";
import { LAST_STEP } from "../../store/state.ts";

const MAX_POINTS = 9;

const toCssPercent = (value: number, min: number, max: number): string =>
  `${max === min ? 50 : (100 * (value - min)) / (max - min)}%`;

export function Plot({ panel }: { panel: PlotPanel }): ReactNode {
  const translate = useTranslate();
  const stride = Math.ceil(panel.points.length / MAX_POINTS);
  const points = panel.points.filter(
    (point, index) => point.isSelected || index % stride === 0 || index === panel.points.length - 1,
  );
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const getPointPosition = ({ x, y }: (typeof points)[number]): { left: string; top: string } => ({
    left: toCssPercent(x, Math.min(...xs), Math.max(...xs)),
    top: toCssPercent(y, Math.max(...ys), Math.min(...ys)),
  });
  return (
    <div className="chart plot">
      <span className="y-name">{`↑ ${translate(panel.y)}`}</span>
      <div className="area">
        <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none">
          <polyline
            points={points
              .map(getPointPosition)
              .map(({ left, top }) => `${Number.parseFloat(left)},${Number.parseFloat(top)}`)
              .join(" ")}
          />
        </svg>
        {points.map((point) => (
          <button
            key={point.x}
            type="button"
            style={getPointPosition(point)}
            aria-label={translate(point.name)}
            title={translate(point.name)}
            aria-pressed={point.isSelected}
            onClick={() => actions.setKeys(point.keys, { step: LAST_STEP })}
          >
            {point.y}
          </button>
        ))}
        {points
          .filter((point) => xs[0] < 100 || point.isSelected)
          .map((point) => (
            <small key={point.x} style={{ left: getPointPosition(point).left }}>
              {point.x}
            </small>
          ))}
      </div>
      <span className="x-name">{`${translate(panel.x)} →`}</span>
    </div>
  );
}

export function Histogram({ panel: { title, from, binWidth, counts, marks } }: { panel: HistogramPanel }): ReactNode {
  const translate = useTranslate();
  const bins = Array.from(counts, (count, bin) => ({ count, value: from + bin * binWidth }));
  const maxCount = Math.max(1, ...Array.from(counts));
  // Offset the axis by 0.5 to center each bar on the integers in its bin.
  const [min, max] = [from - 0.5, from + bins.length * binWidth - 0.5];
  const getLeftOffset = (value: number): string => toCssPercent(Math.max(min, Math.min(max, value)), min, max);
  return (
    <div
      className="chart histogram"
      role="img"
      aria-label={[translate(title), ...marks.map(({ x, name }) => `${translate(name)} ${translate(x)}`)].join(", ")}
    >
      <div className="area">
        {bins.map(({ count, value }) => (
          <i key={value} style={{ height: toCssPercent(count, 0, maxCount) }} />
        ))}
        {marks.map(({ x, name }) => (
          <b key={name.en} style={{ left: getLeftOffset(x) }}>
            <span>{`${translate(name)} ${translate(x)}`}</span>
          </b>
        ))}
        {bins
          .filter((_, bin) => bin % 5 === 0)
          .map(({ value }) => (
            <small key={value} style={{ left: getLeftOffset(value) }}>
              {translate(value)}
            </small>
          ))}
      </div>
    </div>
  );
}
