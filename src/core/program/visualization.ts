import type { TreePanel } from "../contracts/panel.ts";
import type { Explanation, StepView } from "../contracts/view.ts";
import type { AnyAlgorithm, RenderState } from "../registry.ts";
import { formatNumber, joinSentences, type Text, t } from "../text/text.ts";
import { getTraceTree } from "../trace/tree.ts";
import type { ProgramAnalysis } from "./analysis.ts";
import { getCourtLayer, getPileLayer } from "./board-layer.ts";
import type { Value } from "./memory.ts";
import type { Call } from "./program-trace.ts";

const MAX_NARRATED_CHANGES = 3;
const MAX_NARRATED_OUTPUT_LENGTH = 60;
const MAX_NODE_LABEL_LENGTH = 18;

/** A zero-width space keeps a program's own asterisks from acting as markup. */
export const formatBold = (text: string): string => `**${text.replaceAll("*", "\u200b*\u200b")}**`;

/** The start of an output, on one line. */
export function abbreviateOutput(output: string): string {
  const text = output
    .slice(0, 4 * MAX_NARRATED_OUTPUT_LENGTH)
    .trim()
    .replace(/\s*\n\s*/g, " ⏎ ")
    .replace(/\s+/g, " ");
  return text.length > MAX_NARRATED_OUTPUT_LENGTH ? `${text.slice(0, MAX_NARRATED_OUTPUT_LENGTH)}…` : text;
}

export const formatCall = ({ name, argumentText }: Call): string => `${name}(${argumentText})`;

function describeEffects({ memory, recording }: ProgramAnalysis): Text {
  const { cursor, length } = memory.replay;
  const { line, outputLength } = memory.getStepFields();
  const changes = memory.listVariables().flatMap((variable) => [...memory.listChanges(variable.name, variable)]);
  const clauses = changes.slice(0, MAX_NARRATED_CHANGES).map(({ name, keys, value }) => {
    const target = formatBold(name + keys.map((key) => `[${key}]`).join(""));
    const text = formatBold(memory.formatValue(value, 24));
    return t(`${target} to ${text}`, `${target} 设为 ${text}`);
  });
  const more = changes.length > MAX_NARRATED_CHANGES ? t(", and more", " 等") : t("", "");
  const printed = abbreviateOutput(recording.output.slice(memory.getStepFields(cursor - 1).outputLength, outputLength));
  if (clauses.length === 0 && printed === "") {
    const nextLine = cursor < length ? memory.getStepFields(cursor + 1).line : line;
    return nextLine === line
      ? t(`Line ${line} changes nothing.`, `第 ${line} 行没有改变任何值。`)
      : t(
          `Line ${line} changes nothing; line ${nextLine} is next.`,
          `第 ${line} 行没有改变任何值，接着执行第 ${nextLine} 行。`,
        );
  }
  return joinSentences(
    clauses.length > 0 &&
      t(
        `Line ${line} sets ${clauses.map(({ en }) => en).join(", ")}${more.en}.`,
        `第 ${line} 行把 ${clauses.map(({ zh }) => zh).join("，")}${more.zh}。`,
      ),
    printed !== "" && t(`Line ${line} prints ${formatBold(printed)}.`, `第 ${line} 行输出 ${formatBold(printed)}。`),
  );
}

function describeWrongEntry({ memory, arrays: [array], reference, wrongEntry }: ProgramAnalysis): Text | undefined {
  if (!reference || memory.replay.cursor !== wrongEntry?.step) return undefined;
  const { line } = memory.getStepFields();
  const entry = formatBold(array.formatEntryName(wrongEntry.item));
  const actual = formatBold(memory.formatValue(array.readValue(wrongEntry.item) as Value));
  const expected = formatBold(formatNumber(reference.values[wrongEntry.item]).replaceAll(",", ""));
  return t(
    `Line ${line} leaves ${entry} at ${actual}; ${reference.meaning.en} is ${expected}.`,
    `第 ${line} 行执行后 ${entry} 为 ${actual}，而${reference.meaning.zh}应为 ${expected}。`,
  );
}

function describeCall({ memory, recording }: ProgramAnalysis): Text {
  const { line, call } = memory.getStepFields();
  const text = formatBold(formatCall(recording.calls[call]));
  return t(`Line ${line} calls ${text}.`, `第 ${line} 行调用 ${text}。`);
}

function describeReturn({ memory, recording }: ProgramAnalysis): Text {
  const call = recording.calls[memory.getStepFields().call];
  const [text, result] = [formatBold(formatCall(call)), call.resultText ? ` ${formatBold(call.resultText)}` : ""];
  return t(`${text} returns${result}.`, `${text} 返回${result}。`);
}

function createCallTreePanel({ memory, recording: { calls } }: ProgramAnalysis): Omit<TreePanel, "step"> {
  const firstCalls = new Map(calls.map((call, node) => [formatCall(call), node] as const).reverse());
  // A call without arguments, or with an elided one, may differ from an earlier call that has the same label.
  const isRepeated = (node: number): boolean =>
    /^[^…]+$/.test(calls[node].argumentText) && firstCalls.get(formatCall(calls[node])) !== node;
  const maxLength = calls.reduce((max, call) => Math.max(max, formatCall(call).length + 6), 8);
  return {
    kind: "tree",
    title: t("Call tree", "调用树"),
    tree: getTraceTree(memory.replay),
    labelLength: Math.min(MAX_NODE_LABEL_LENGTH, maxLength),
    legend: {
      open: t("running", "执行中"),
      done: t("returned", "已返回"),
      repeated: t("same arguments again", "参数重复"),
    },
    getNode(node, isClosed) {
      if (node === 0) return { label: t("program", "主程序") };
      const { resultText } = calls[node];
      const label = formatCall(calls[node]) + (isClosed && resultText ? ` = ${resultText}` : "");
      return { label, variant: isRepeated(node) ? "repeated" : undefined };
    },
  };
}

function explainItem(
  { memory, scalarArrays: [array] }: ProgramAnalysis,
  item: number,
): Explanation<RenderState> | undefined {
  const value = array?.readValue(item);
  if (!value) return undefined;
  const [entry, text] = [formatBold(array.formatEntryName(item)), formatBold(memory.formatValue(value))];
  const { line } = memory.getStepFields(value.writeStep);
  return {
    narration: t(`${entry} is ${text}, set by line ${line}.`, `${entry} 为 ${text}，由第 ${line} 行写入。`),
    step: value.writeStep,
  };
}

const START_NARRATION = t(
  "Press **Next line** to step through your program. Editing the board runs it again.",
  "按“**下一行**”逐行执行你的程序。修改棋盘会重新运行。",
);
const TRUNCATION_NARRATION = t(
  "The timeline ends here, but the program ran on.",
  "时间线到此为止，但程序仍在继续运行。",
);

/**
 * Presents a program's run like any algorithm's. `getAnalysis` is lazy, because the analysis needs the replay of the
 * presenter that receives this algorithm.
 */
export function createProgramAlgorithm(getAnalysis: () => ProgramAnalysis, endNarration: Text): AnyAlgorithm {
  let callTree: Omit<TreePanel, "step"> | undefined;
  const createStepView = (describeStep: (analysis: ProgramAnalysis) => Text) => (): StepView<RenderState> => ({
    narration: describeWrongEntry(getAnalysis()) ?? describeStep(getAnalysis()),
  });
  return {
    solve: () => undefined,
    summarizeAnswer: () => endNarration,
    stepButtonLabel: t("Next line", "下一行"),
    getBaseLayer({ scene, replay }) {
      const analysis = getAnalysis();
      callTree ??= createCallTreePanel(analysis);
      const renderState = scene.kind === "court" ? getCourtLayer(analysis) : getPileLayer(analysis);
      return { renderState, panels: [{ ...callTree, step: replay.cursor }] };
    },
    describeStart: () => ({ narration: START_NARRATION }),
    steps: {
      line: createStepView(describeEffects),
      call: createStepView(describeCall),
      return: createStepView(describeReturn),
    },
    describeEnd: () => ({ narration: getAnalysis().recording.isTruncated ? TRUNCATION_NARRATION : endNarration }),
    explainItem: (_, item) => (item.length === 1 ? explainItem(getAnalysis(), item[0]) : undefined),
  };
}
