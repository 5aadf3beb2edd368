import type { Layer as KonvaLayer } from "konva/lib/Layer";
import { memo, type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef, useState } from "react";
import { Layer, Shape, Stage } from "react-konva/lib/ReactKonvaCore";
import type { Size } from "./camera.ts";
import type { Context2D } from "./draw.ts";

/** Returns true while an animation needs another frame. */
export type Painter = (ctx: Context2D, now: number) => boolean;

/** Changes when the window moves to another screen, or the browser zooms. */
function usePixelRatio(): number {
  const [ratio, setRatio] = useState(devicePixelRatio);
  useEffect(() => {
    const query = matchMedia(`(resolution: ${ratio}dppx)`);
    const updateRatio = (): void => setRatio(devicePixelRatio);
    query.addEventListener("change", updateRatio);
    return () => query.removeEventListener("change", updateRatio);
  }, [ratio]);
  return ratio;
}

interface StageProps extends Size {
  layerRef: RefObject<KonvaLayer | null>;
  /** A ref, because react-konva keeps its first props until it unmounts, and a painter holds a whole board. */
  painterRef: RefObject<Painter | undefined>;
}

const SingleShapeStage = memo(function SingleShapeStage({ width, height, layerRef, painterRef }: StageProps) {
  const [paintError, setPaintError] = useState<unknown>();
  // Painting runs outside React, so rethrow its error here for the error boundary.
  if (paintError) throw paintError;

  function drawScene({ _context: ctx }: { _context: Context2D }): void {
    try {
      if (painterRef.current?.(ctx, performance.now())) queueMicrotask(() => layerRef.current?.batchDraw());
    } catch (error) {
      setPaintError(error);
    }
  }

  return (
    <Stage width={width} height={height} listening={false}>
      <Layer ref={layerRef} listening={false}>
        <Shape sceneFunc={drawScene} listening={false} />
      </Layer>
    </Stage>
  );
});

/** A Konva stage with one shape, which is painted in the next frame whenever `paint` changes. */
export function PaintedStage({ width, height, paint }: Size & { paint: Painter }): ReactNode {
  const layerRef = useRef<KonvaLayer>(null);
  const painterRef = useRef<Painter>(undefined);
  const ratio = usePixelRatio();

  useLayoutEffect(() => {
    const canvas = layerRef.current?.getCanvas();
    if (canvas && canvas.getPixelRatio() !== ratio) canvas.setPixelRatio(ratio);
    void document.fonts.ready.then(() => layerRef.current?.batchDraw());
  }, [ratio]);

  useLayoutEffect(() => {
    painterRef.current = paint;
    layerRef.current?.batchDraw();
  }, [paint]);

  return <SingleShapeStage width={width} height={height} layerRef={layerRef} painterRef={painterRef} />;
}
