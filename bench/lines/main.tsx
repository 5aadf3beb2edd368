// Baseline: the conventional react-konva rendering, with memoized, clickable lines under a transformed stage.
// With "?tuned" it disables the hit canvas (and so click events) and uses a stroke width of 1.
import { memo, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { Layer, Line, Stage } from "react-konva";
import { STICK_COLOURS } from "../../src/canvas/pile/colours.ts";
import { getDefaultTableSize, tossSticks } from "../../src/core/sticks/toss.ts";

const count = Number(location.hash.slice(1));
const isTuned = location.search === "?tuned";
const endpoints = tossSticks(1, count, getDefaultTableSize(count));
const scale = 540 / getDefaultTableSize(count);

const Stick = memo(({ stick }: { stick: number }) => (
  <Line
    points={Array.from(endpoints.subarray(4 * stick, 4 * stick + 4), (value) => value * scale)}
    stroke={STICK_COLOURS[stick % 6]}
    strokeWidth={isTuned ? 1 : 2}
    perfectDrawEnabled={false}
  />
));

const Sticks = memo(({ remainingCount }: { remainingCount: number }) =>
  Array.from({ length: remainingCount }, (_, stick) => <Stick key={stick} stick={stick} />),
);

function Pile() {
  const [view, setView] = useState({ x: 200, zoom: 1, remainingCount: count });
  const createViewUpdater = (changes: object) => () => flushSync(() => setView({ ...view, ...changes }));
  const pullStick = createViewUpdater({ remainingCount: view.remainingCount - 1 });
  Object.assign(window, {
    actions: {
      pan: createViewUpdater({ x: view.x + 2 }),
      zoom: createViewUpdater({ zoom: view.zoom * 1.01 }),
      pull: pullStick,
      step: pullStick,
    },
  });
  return (
    <Stage width={1004} height={662} x={view.x} scaleX={view.zoom} scaleY={view.zoom}>
      <Layer listening={!isTuned}>
        <Sticks remainingCount={view.remainingCount} />
      </Layer>
    </Stage>
  );
}

createRoot(document.getElementById("root") as HTMLElement).render(<Pile />);
