import { expect, test } from "vitest";
import { createSeededRandom } from "../../util/random.ts";
import { NO_STICK, RankQueue } from "./rank-queue.ts";

test("pops the stick of lowest rank while ranks rise, fall and become infinite", () => {
  const random = createSeededRandom(5);
  const stickCount = 200;
  const drawRank = (stick) => (random() < 0.1 ? Infinity : Math.floor(random() * 40 - 20) * stickCount + stick);
  const ranks = Array.from({ length: stickCount }, (_, stick) => drawRank(stick));
  const remaining = new Set(ranks.keys());
  const queue = new RankQueue(stickCount, (stick) => ranks[stick]);
  for (const stick of remaining) queue.updateStick(stick);
  for (let round = 0; round <= stickCount; round++) {
    const minRank = Math.min(...[...remaining].map((stick) => ranks[stick]));
    const stick = queue.popStick();
    expect(stick).toBe(minRank === Infinity ? NO_STICK : ranks.indexOf(minRank));
    remaining.delete(stick);
    for (const other of [...remaining].filter(() => random() < 0.2)) {
      ranks[other] = drawRank(other);
      queue.updateStick(other);
    }
  }
});
