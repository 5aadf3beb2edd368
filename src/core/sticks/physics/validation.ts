import { ValidationError } from "../../errors.ts";
import {
  FRICTION_RANGE,
  type Grip,
  getRemainingSticks,
  MAX_STICKS,
  type Material,
  type Pose,
  STIFFNESS_RANGE,
} from "./model.ts";

const isInRange = (value: number, { min, max }: { min: number; max: number }): boolean => value >= min && value <= max;

export function validateToss(count: number, { friction, stiffness }: Material): void {
  if (!Number.isInteger(count) || !isInRange(count, { min: 0, max: MAX_STICKS })) {
    throw new ValidationError(
      `A real pile holds up to ${MAX_STICKS} sticks, not ${count}. Toss fewer, or choose another rule.`,
      `物理棍堆最多有 ${MAX_STICKS} 根棍，而不是 ${count} 根。请少撒一些，或换一种规则。`,
    );
  }
  if (!isInRange(friction, FRICTION_RANGE)) {
    const { min, max } = FRICTION_RANGE;
    throw new ValidationError(
      `Friction must be from ${min} to ${max}, not ${friction}.`,
      `摩擦系数必须在 ${min} 到 ${max} 之间，而不是 ${friction}。`,
    );
  }
  if (!isInRange(stiffness, STIFFNESS_RANGE)) {
    const { min, max } = STIFFNESS_RANGE;
    throw new ValidationError(
      `Stiffness must be from ${min} to ${max} MPa, not ${stiffness}.`,
      `刚度必须在 ${min} 到 ${max} MPa 之间，而不是 ${stiffness}。`,
    );
  }
}

export function validatePull(pose: Pose, stick: number, { at, dx, dy }: Grip): void {
  if (!getRemainingSticks(pose).includes(stick)) {
    throw new ValidationError(`Stick ${stick} is not on the table.`, `${stick} 号棍不在桌上。`);
  }
  if (!isInRange(at, { min: 0, max: 1 }) || !Number.isSafeInteger(dx) || !Number.isSafeInteger(dy)) {
    throw new ValidationError(
      `Invalid grip: "at" must be in [0, 1] and "dx", "dy" must be integers; got at=${at}, dx=${dx}, dy=${dy}.`,
      `抓握无效："at" 必须在 [0, 1] 内，"dx"、"dy" 必须是整数；实际为 at=${at}、dx=${dx}、dy=${dy}。`,
    );
  }
}
