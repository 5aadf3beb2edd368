import type { BoardDefinition } from "../../contracts/board.ts";
import { t } from "../../text/text.ts";
import type { SticksOptionKey, SticksScenario } from "../scenario.ts";
import type { PhysicsRenderState, PhysicsScene } from "./scene.ts";

const OPTIONS = ["friction", "stiffness", "turns", "pulls"] as const;

export const PHYSICS_BOARD: BoardDefinition<SticksScenario, PhysicsScene, PhysicsRenderState, SticksOptionKey> = {
  loadRules: () => import("./rules.ts"),
  algorithms: {
    greedy: {
      title: t("Greedy: lift a top stick", "贪心：提起最上面的棍"),
      load: () => import("./algorithms/greedy/visualization.ts"),
      options: OPTIONS,
    },
    steady: {
      title: t("Steady hand: try, then lift", "稳手：先试抽，再提起"),
      load: () => import("./algorithms/steady/visualization.ts"),
      options: OPTIONS,
    },
  },
  questions: [
    {
      title: t("Which stick comes out cleanly?", "哪根棍抽出来不会碰动别的？"),
      methods: { greedy: t("Greedy", "贪心"), steady: t("Steady hand", "稳手") },
    },
  ],
  getReferenceAlgorithm: () => "steady",
};
