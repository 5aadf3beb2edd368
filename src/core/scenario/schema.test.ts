import { describe, expect, it } from "vitest";
import { SECTIONS } from "./fields.ts";
import { flattenScenario, parseScenario, withKeys } from "./schema.ts";

const PILE = parseScenario({ game: "sticks", sticks: [[0, 0, 1, 1]], pulls: 3 });
const COURT = parseScenario({ game: "hopscotch", cells: 9, blocked: [4], moves: [2] });

describe("withKeys", () => {
  it.each([
    [{ values: [7] }, ["board"], PILE],
    [{ rule: "flat" }, ["rules"], PILE],
    [{ pulls: undefined }, ["play"], PILE],
    [{ prefer: "value", step: 2 }, ["solver", "view"], PILE],
    [{ right: [1] }, ["quiz"], COURT],
    [{ cells: 9, budget: 5 }, ["play"], COURT],
    [{ algo: "bfs" }, ["solver"], COURT],
    // `rules.variant` is derived from `algo`.
    [{ algo: "duel" }, ["rules", "solver"], COURT],
  ])("with %o replaces %j and keeps the identity of the other sections", (keys, expectedSections, scenario) => {
    const originalScenario = structuredClone(scenario);
    const result = withKeys(scenario, keys);
    expect(SECTIONS.filter((section) => result[section] !== scenario[section])).toEqual(expectedSections);
    expect(flattenScenario(result)).toEqual({ ...flattenScenario(scenario), ...keys });
    expect(scenario).toEqual(originalScenario);
  });

  it("returns the same scenario if no value changes", () => {
    expect(withKeys(PILE, { pulls: 3, rule: "stacked", vs: undefined })).toBe(PILE);
  });
});
