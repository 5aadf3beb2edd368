// The drawing roles that only some algorithms use, in one module that loads on demand.
export { drawAxes } from "./axes.ts";
export { drawAreaLabel, drawCrossProduct } from "./cross-product.ts";
export { drawPoints } from "./points.ts";
export { drawSweepLine } from "./sweep-line.ts";
