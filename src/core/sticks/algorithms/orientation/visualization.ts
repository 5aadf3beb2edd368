import Big from "big.js";
import type { StepContext } from "../../../contracts/algorithm.ts";
import { createTablePanel, type TablePanel } from "../../../contracts/panel.ts";
import { ValidationError } from "../../../errors.ts";
import { APART, classifyIntersection, INTERSECTION_KINDS } from "../../../geometry/intersection.ts";
import { computeFloatDeterminant, computeOrientation } from "../../../geometry/orientation.ts";
import { EMPTY_TEXT, joinSentences, type Text, t } from "../../../text/text.ts";
import { INTERSECTION_KIND_NAMES } from "../../messages.ts";
import type { PileRenderState } from "../../render-state.ts";
import type { PileScene } from "../../scene.ts";
import { describeIntersection } from "../../views/pair-test-views.ts";
import { explainCrossing, type PileAlgorithm } from "../../views/pull-views.ts";
import { getPointTriples, type OrientationAnswer, type OrientationSteps, type PointTriple, testPair } from "./solve.ts";

type OrientationStepContext = StepContext<PileScene, OrientationAnswer>;

const TEST_LABELS = [
  ["AB", "C"],
  ["AB", "D"],
  ["CD", "A"],
  ["CD", "B"],
];
const SIDE_NAMES = [t("right", "右侧"), t("on the line", "线上"), t("left", "左侧")];
const SIDE_COUNTER_LABELS = [t("on the right", "右侧"), SIDE_NAMES[1], t("on the left", "左侧")];

/**
 * Returns `scenario.pair` if both sticks remain; otherwise the first stick and, if possible, one that intersects it.
 */
function selectPair({
  pile,
  isRemoved,
  scenario: {
    solver: { pair },
  },
}: PileScene): number[] {
  if (pair && !isRemoved[pair[0]] && !isRemoved[pair[1]]) return pair;
  const [first, ...others] = Array.from(isRemoved.keys()).filter((stick) => !isRemoved[stick]);
  if (others.length === 0)
    throw new ValidationError("The orientation test needs two sticks. Draw some.", "跨立实验需要两根棍，请先画出来。");
  return [first, others.find((other) => classifyIntersection(pile.endpoints, first, other) !== APART) ?? others[0]];
}

const formatMinusSign = (value: string): string => value.replace(/^-/, "−");

function formatCrossProduct([ax, ay, bx, by, cx, cy]: PointTriple): string {
  const formatDifference = (to: number, from: number): string => `(${formatMinusSign(Big(to).minus(from).toString())})`;
  return `${formatDifference(bx, ax)}${formatDifference(cy, ay)} − ${formatDifference(by, ay)}${formatDifference(cx, ax)}`;
}

function createTestsPanel(
  { scene: { pile }, answer }: OrientationStepContext,
  revealedCount: number,
  activeIndex = -1,
): TablePanel {
  const rows = getPointTriples(pile.endpoints, answer.pair).map((points, testIndex) => {
    const [line, point] = TEST_LABELS[testIndex];
    const sign = computeOrientation(...points);
    const floatValue = computeFloatDeterminant(...points);
    const equation = `${formatCrossProduct(points)} = ${testIndex < revealedCount ? formatMinusSign(answer.orientations[testIndex]) : "?"}`;
    const hasWrongFloatSign = testIndex < revealedCount && Math.sign(floatValue) !== sign;
    const floatText = formatMinusSign(floatValue.toPrecision(2));
    return {
      item: answer.pair,
      tone: testIndex === activeIndex ? ("focus" as const) : undefined,
      cells: [
        `${line}, ${point}`,
        hasWrongFloatSign ? t(`${equation} (floats: ${floatText})`, `${equation}（浮点：${floatText}）`) : equation,
        testIndex < revealedCount ? SIDE_NAMES[sign + 1] : "",
      ],
    };
  });
  const columns = [
    t("Test", "判断"),
    t("(Bx−Ax)(Cy−Ay) − (By−Ay)(Cx−Ax)", "(Bx−Ax)(Cy−Ay) − (By−Ay)(Cx−Ax)"),
    t("Side", "方位"),
  ];
  return createTablePanel(t("The four orientations", "四次方向判断"), columns, rows);
}

/** The half-planes on either side of the line of test `testIndex`, as polygons that extend far beyond both sticks. */
function getHalfPlanes(
  { scene: { pile }, answer }: OrientationStepContext,
  testIndex: number,
): Partial<PileRenderState> {
  const pointTriples = getPointTriples(pile.endpoints, answer.pair);
  const [ax, ay, bx, by] = pointTriples[testIndex];
  const length = Math.hypot(bx - ax, by - ay);
  if (length === 0) return {};
  const extent = 200 * Math.max(...pointTriples.map((points) => Math.hypot(points[4] - ax, points[5] - ay)));
  const [dx, dy] = [((bx - ax) * extent) / length, ((by - ay) * extent) / length];
  const line = [ax - dx, ay - dy, ax + dx, ay + dy];
  const getHalfPlanePolygon = (sign: number): number[] => [
    ...line,
    line[2] - sign * dy,
    line[3] + sign * dx,
    line[0] - sign * dy,
    line[1] + sign * dx,
  ];
  return {
    lines: [line],
    regions: [
      { points: getHalfPlanePolygon(1), tone: "left" },
      { points: getHalfPlanePolygon(-1), tone: "right" },
    ],
  };
}

const getEndpointMarkers = (
  { scene: { pile }, answer }: OrientationStepContext,
  focusedName?: string,
): PileRenderState["points"] =>
  getPointTriples(pile.endpoints, answer.pair).map(([, , , , x, y], testIndex) => ({
    x,
    y,
    name: `${TEST_LABELS[testIndex][1]} (${formatMinusSign(String(x))}, ${formatMinusSign(String(y))})`,
    focus: TEST_LABELS[testIndex][1] === focusedName,
  }));

/** The two vectors of test `testIndex`, and their parallelogram if its `sign` is revealed. */
function getCrossProduct(
  { scene: { pile }, answer }: OrientationStepContext,
  testIndex: number,
  sign?: number,
): PileRenderState["crossProduct"] {
  const points = getPointTriples(pile.endpoints, answer.pair)[testIndex];
  if (sign === undefined) return { points };
  const value = Big(answer.orientations[testIndex]);
  const roundedValue = value.abs().gte(100) ? value.round() : value.prec(3);
  const label = `${roundedValue.eq(value) ? "" : "≈ "}${sign > 0 ? "+" : ""}${formatMinusSign(roundedValue.toString())}`;
  return { points, area: { sign, label } };
}

/** The diagonal of each test's parallelogram. */
const getDiagonals = ({ scene: { pile }, answer }: OrientationStepContext): number[] =>
  getPointTriples(pile.endpoints, answer.pair).flatMap(([ax, ay, bx, by, cx, cy]) => [
    ax,
    ay,
    bx + cx - ax,
    by + cy - ay,
  ]);

function describeResult({ pair, kind, meetsInFloats }: OrientationAnswer): Text {
  const floatResult = meetsInFloats ? t("meet", "相交") : t("are apart", "相离");
  return joinSentences(
    describeIntersection(pair[0], pair[1], INTERSECTION_KINDS.indexOf(kind)),
    meetsInFloats === (kind === "apart") &&
      t(
        `Plain floats say that they **${floatResult.en}**, which is wrong.`,
        `普通浮点运算却会误判为**${floatResult.zh}**。`,
      ),
  );
}

const PSEUDOCODE = {
  testAgainstAB: t("which side of AB are C and D on?", "C、D 各在 AB 的哪一侧？"),
  testAgainstCD: t("which side of CD are A and B on?", "A、B 各在 CD 的哪一侧？"),
  cross: t("opposite both times: cross", "两次都是异侧：相交"),
  touchOrOverlap: t("an end on the other: touch, overlap", "端点在另一根上：相触或重叠"),
  apart: t("otherwise: apart", "否则：相离"),
};

const VERDICT_LINES: Record<OrientationAnswer["kind"], Text> = {
  apart: PSEUDOCODE.apart,
  cross: PSEUDOCODE.cross,
  touch: PSEUDOCODE.touchOrOverlap,
  overlap: PSEUDOCODE.touchOrOverlap,
};

export const algorithm: PileAlgorithm<OrientationAnswer, OrientationSteps, never> = {
  solve: (scene, trace) => testPair(scene.pile.endpoints, selectPair(scene), trace),
  getOptionHints: ({ pair }) => ({ pair }),
  description: t(
    "Two sticks cross when each has its ends on opposite sides of the other.",
    "每根棍的两端都在另一根的两侧时，两棍相交。",
  ),
  recurrence: t(
    "cross ⇔ (AB×AC)(AB×AD) < 0\nand (CD×CA)(CD×CB) < 0",
    "相交 ⇔ (AB×AC)(AB×AD) < 0\n且 (CD×CA)(CD×CB) < 0",
  ),
  complexity: t("Time O(1), space O(1): four cross products.", "时间 O(1)，空间 O(1)：只算四个叉积。"),
  stepButtonLabel: t("Next test", "下一次判断"),
  pseudocode: PSEUDOCODE,
  summarizeAnswer: ({ pair: [a, b], kind }) => {
    const name = INTERSECTION_KIND_NAMES[INTERSECTION_KINDS.indexOf(kind)];
    return t(`Sticks ${a} and ${b}: ${name.en}`, `${a} 号棍与 ${b} 号棍：${name.zh}`);
  },

  getBaseLayer(context) {
    const { pair, at, orientations } = context.answer;
    // Step i is the i-th test, and the verdict follows the fourth.
    const revealedCount = context.replay.cursor;
    const countSign = (sign: number): number =>
      orientations.slice(0, revealedCount).filter((value) => Big(value).cmp(0) === sign).length;
    return {
      renderState: {
        hasAxes: true,
        extent: getDiagonals(context),
        isFree: undefined,
        isMarked: undefined,
        isFaded: (stick) => !pair.includes(stick),
        pair,
        pairs: at && revealedCount > orientations.length ? [pair] : [],
        points: getEndpointMarkers(context),
      },
      panels: [createTestsPanel(context, revealedCount)],
      counters: [1, 0, -1].map((sign) => [countSign(sign), SIDE_COUNTER_LABELS[sign + 1]]),
    };
  },
  describeStart: ({ answer: { pair } }) => ({
    line: PSEUDOCODE.testAgainstAB,
    narration: t(
      `Do **sticks ${pair[0]} and ${pair[1]}** meet? Four tests decide it. You can also pick or drag any stick.`,
      `**${pair[0]} 号棍与 ${pair[1]} 号棍**相交吗？四次判断就能确定。也可以另选一根，或直接拖动。`,
    ),
  }),

  steps: {
    side(context, { testIndex, sign }) {
      const [line, point] = TEST_LABELS[testIndex];
      const value = formatMinusSign(context.answer.orientations[testIndex]);
      const sideText =
        sign === 0
          ? t(`on the line of ${line}`, `在直线 ${line} 上`)
          : t(`${SIDE_NAMES[sign + 1].en} of ${line}`, `在 ${line} 的${SIDE_NAMES[sign + 1].zh}`);
      return {
        line: line === "AB" ? PSEUDOCODE.testAgainstAB : PSEUDOCODE.testAgainstCD,
        narration: t(
          `The parallelogram of ${line} and ${line[0]}${point} has signed area ${value}, so **${point} is ${sideText.en}**.`,
          `叉积 ${line} × ${line[0]}${point} = ${value}，即平行四边形的有向面积，所以 **${point} ${sideText.zh}**。`,
        ),
        renderState: {
          ...getHalfPlanes(context, testIndex),
          points: getEndpointMarkers(context, point),
          crossProduct: getCrossProduct(context, testIndex, sign),
        },
        panels: [createTestsPanel(context, testIndex + 1, testIndex)],
      };
    },
    verdict: ({ answer }) => ({ line: VERDICT_LINES[answer.kind], narration: describeResult(answer) }),
  },
  describeEnd: () => ({ narration: EMPTY_TEXT }),
  explainItem: ({ scene, answer }, item) =>
    item.length > 1
      ? explainCrossing(scene.pile, item)
      : answer.pair[0] === item[0]
        ? undefined
        : explainCrossing(scene.pile, [answer.pair[0], item[0]]),

  questions: {
    side(context, { testIndex, sign }) {
      const [line, point] = TEST_LABELS[testIndex];
      return {
        prompt: t(
          `Going from ${line[0]} to ${line[1]}, on which side is **${point}**?`,
          `从 ${line[0]} 走向 ${line[1]}，**${point}** 在哪一侧？`,
        ),
        renderState: {
          lines: getHalfPlanes(context, testIndex).lines,
          regions: [],
          crossProduct: getCrossProduct(context, testIndex),
          points: getEndpointMarkers(context, point),
        },
        panels: [createTestsPanel(context, testIndex, testIndex)],
        counters: [],
        choices: SIDE_NAMES.toReversed(),
        evaluateGuess: (guess) => ({ isCorrect: 1 - guess === sign, explanation: EMPTY_TEXT }),
      };
    },
    verdict: (_, { kind }) => ({
      prompt: t("So how do the two sticks lie?", "那么这两根棍是什么关系？"),
      choices: INTERSECTION_KIND_NAMES,
      evaluateGuess: (guess) => ({ isCorrect: guess === kind, explanation: EMPTY_TEXT }),
    }),
  },
};
