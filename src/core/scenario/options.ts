import type { Control, OptionHints, OptionSpec } from "../contracts/option.ts";
import { getAlgorithmEntry, getComparedScenarios } from "../registry.ts";
import { FIELDS, getKeyValue, type Scenario } from "./schema.ts";

export interface OptionControls {
  key: string;
  option: OptionSpec;
  controls: Control[];
}

const isOption = (field: object): field is OptionSpec => "getControls" in field;

/** The options of the selected algorithms, and any limit that binds manual play. */
export function listOptions(scenario: Scenario, hints: OptionHints): OptionControls[] {
  const algorithmKeys = getComparedScenarios(scenario).flatMap((compared) => getAlgorithmEntry(compared).options ?? []);
  const limitKeys = Object.entries(scenario.play).flatMap(([key, value]) =>
    value !== undefined && scenario.rules.variant === "solo" ? key : [],
  );
  const playerCount = scenario.game === "hopscotch" ? scenario.rules.players : 2;
  return [...new Set([...algorithmKeys, ...limitKeys])].flatMap((key) => {
    const option = FIELDS[scenario.game][key];
    if (!isOption(option)) return [];
    const context = { hint: hints[key], playerCount, computerPlayers: scenario.view.computer };
    return { key, option, controls: option.getControls(getKeyValue(scenario, key), context) };
  });
}
