import * as fc from "fast-check";
import { getBoardDefinition } from "../registry.ts";
import { parseScenario } from "../scenario/schema.ts";

export const withSeed = (numRuns) => ({ seed: 20_270_102, numRuns });

export const listAlgorithmIds = (raw) => Object.keys(getBoardDefinition(parseScenario(raw)).algorithms);

const jumpsArbitrary = fc.uniqueArray(fc.tuple(fc.integer({ min: 1, max: 4 }), fc.nat(4)), {
  minLength: 1,
  maxLength: 4,
  selector: ([length]) => length,
});

/** Small lanes and grids with arbitrary start, finish, jumps and terrain. */
export const courtArbitrary = fc
  .record({ rows: fc.integer({ min: 1, max: 4 }), cols: fc.integer({ min: 2, max: 7 }), jumps: jumpsArbitrary })
  .chain((shape) => {
    const size = shape.rows * shape.cols;
    const endpointsArbitrary = fc.oneof(
      { weight: 3, arbitrary: fc.constant([0, size - 1]) },
      fc.tuple(fc.nat(size - 1), fc.nat(size - 1)),
    );
    const length = { minLength: size, maxLength: size };
    const layerArbitrary = fc.oneof(fc.constant([]), fc.array(fc.noBias(fc.nat(6)), length));
    return fc
      .tuple(endpointsArbitrary, fc.array(fc.constantFrom(..."......#o"), length), layerArbitrary, layerArbitrary)
      .map(([[start, finish], cellTypes, costs, heights]) => {
        const findCells = (symbol) =>
          [...cellTypes.keys()].filter((cell) => cellTypes[cell] === symbol && cell !== start && cell !== finish);
        return {
          game: "hopscotch",
          ...shape,
          start,
          finish,
          blocked: findCells("#"),
          stones: findCells("o").slice(0, 4),
          costs,
          heights,
        };
      });
  });

export const pileArbitrary = fc.record({
  game: fc.constant("sticks"),
  seed: fc.nat(1e6),
  count: fc.integer({ min: 2, max: 9 }),
  table: fc.integer({ min: 2, max: 6 }),
  rule: fc.constantFrom("stacked", "flat"),
  prefer: fc.constantFrom("pressure", "value", "frees"),
  force: fc.boolean(),
  pulls: fc.option(fc.nat(5), { nil: undefined }),
});
