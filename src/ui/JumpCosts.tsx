import type { ReactNode } from "react";
import type { HopscotchScenario } from "../core/hopscotch/scenario.ts";
import { describeJumpCosts } from "../core/hopscotch/views/jump-costs.ts";
import { useTranslate } from "../store/hooks.ts";

export default function JumpCosts({ scenario: { rules } }: { scenario: HopscotchScenario }): ReactNode {
  const translate = useTranslate();
  // A duel does not count energy.
  return <p className="jump-costs">{translate(describeJumpCosts(rules.jumps, rules.variant !== "duel"))}</p>;
}
