import { type Plugin, Visitor } from "vite";

// Tree shaking cannot remove methods. `PaintedStage` uses Konva only to size a canvas and schedule one shape's `sceneFunc`,
// so the production build omits Konva's pointer events, dragging, hit detection, caching, export and shape styles.
// To use one of these features, delete its methods from the lists below.

/** Methods that are unreachable from `PaintedStage`, by module in konva/lib. */
const REMOVED_METHODS: Record<string, string> = {
  Canvas: "toDataURL _prepareIsolationCanvas",
  Container: "toObject getClientRect clone getAllIntersections",
  Context: `getTrace _enableTrace _drawDeviceBuffer _getFillPattern _getFillStyle _fill _stroke _strokeLinearGradient
    _applyStrokeStyle _applyDecorationStyle _applyShadow fillStrokeShape createImageData`,
  DragAndDrop: "_drag _endDragBefore _endDragAfter",
  Layer: "_toKonvaCanvas getIntersection _getIntersection toggleHitCanvas",
  Node: `cache _getCachedHitCanvas _getCachedSceneRect _drawCachedCanvas _getCachedSceneCanvas _delegate
    getAbsoluteZIndex getRelativePointerPosition setAbsolutePosition _clearTransform move moveUp moveDown moveToBottom
    toObject findAncestors getAbsoluteScale clone _toKonvaCanvas toDataURL toImage toBlob getDragDistance
    _createDragElement startDrag _setDragPosition _listenDrag isClientRectOnScreen _createNode getAncestors hasName _addSubtreeObserver _removeSubtreeObserver _beginUpdateBatch addName removeName`,
  Shape: `_setFillPatternTransform __getLinearGradient __getRadialGradient intersects getClientRect _getStrokePadding
    drawHitFromCache _getShadowRGBA setStrokeHitEnabled`,
  Stage: `getPointerPosition _toKonvaCanvas getIntersection _pointerenter _pointerover _pointerEventsEnabled
    _cancelClick _pointerleave _pointerdown _pointermove _pointerup _contextmenu _wheel _pointercancel
    setPointersPositions _setPointerPosition _getContentPosition clone`,
  Util: `decompose skew _urlToImage _getPointsRect _getProjectionToSegment _getProjectionToLine _prepareArrayForTween
    _prepareToStringify _cornerRadii drawRoundedRectPath drawRoundedPolygonPath getRGB colorToRGBA _hexToRgb _namedColorToRBA
    _rgbColorToRGBA _hex8ColorToRGBA _hex6ColorToRGBA _hex4ColorToRGBA _hex3ColorToRGBA _hslColorToRGBA
    _getFirstPointerId _getTransformedRect`,
};

/** Methods that Konva calls but that have no effect while `listening` is false. Their bodies are emptied. */
const EMPTIED_METHODS: Record<string, string> = {
  Container: "drawHit",
  DragAndDrop: "_listenToWindow",
  Layer: "drawHit",
  Shape: "drawHit",
  Stage: "_bindContentEvents",
};

const parseMethodNames = (names = ""): Set<string> => new Set(names.match(/\w+/g));

/** Fails the build if a listed method is missing, so that a Konva upgrade cannot silently invalidate the lists. */
export function pruneKonva(): Plugin {
  return {
    name: "prune-konva",
    apply: "build",
    transform: {
      filter: { id: /\/konva\/lib\/\w+\.js$/ },
      handler(code, id) {
        const moduleName = id.slice(id.lastIndexOf("/") + 1, -".js".length);
        const removedNames = parseMethodNames(REMOVED_METHODS[moduleName]);
        const emptiedNames = parseMethodNames(EMPTIED_METHODS[moduleName]);
        const missingNames = removedNames.union(emptiedNames);
        let output = "";
        let offset = 0;
        function pruneMethod({ key, start, end }: { key: object; start: number; end: number }): void {
          const name = "name" in key ? String(key.name) : "";
          if (start < offset || !(removedNames.has(name) || emptiedNames.has(name))) return;
          missingNames.delete(name);
          output += code.slice(offset, start) + (emptiedNames.has(name) ? `${name}() {}` : "");
          // A method that is removed from an object literal takes its trailing comma with it.
          offset = removedNames.has(name) && code[end] === "," ? end + 1 : end;
        }
        new Visitor({
          MethodDefinition: pruneMethod,
          Property: (node) => void (node.method && pruneMethod(node)),
        }).visit(this.parse(code));
        if (missingNames.size > 0)
          this.error(`konva/lib/${moduleName}.js does not define the listed methods: ${[...missingNames].join(", ")}.`);
        return output + code.slice(offset);
      },
    },
  };
}
