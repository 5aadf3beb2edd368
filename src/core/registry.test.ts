import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { listImportResults } from "./io/import.ts";
import { buildScene, getRules, loadAlgorithm, prepareScene, solveScenario, validateScenario } from "./registry.ts";
import { formatLink, parseLink } from "./scenario/link.ts";
import { applyMoves } from "./scenario/play.ts";
import { parseScenario, serializeScenario } from "./scenario/schema.ts";
import { EXPECTED_STEPS } from "./testing/expected-steps.ts";
import { courtArbitrary, listAlgorithmIds, pileArbitrary, withSeed } from "./testing/scenarios.ts";
import { TracePresenter } from "./trace/presenter.ts";
import { recordRun } from "./trace/run.ts";
import { expandLazyLists } from "./util/lazy-list.ts";

/** `examples` reach the step kinds and lines that the random scenarios miss. One with `algo` is for that algorithm only. */
const BOARDS = [
  {
    board: "pile",
    arbitrary: pileArbitrary,
    runCount: 14,
    examples: [
      { game: "sticks", seed: 176019, count: 10, table: 5, pulls: 4 },
      { game: "sticks", seed: 1, count: 12, table: 3, rule: "flat", force: true },
      {
        game: "sticks",
        sticks: [
          [0, 0, 2, 0],
          [1, 0, 1, 1],
          [1, 0, 3, 0],
        ],
      },
      { game: "sticks", seed: 20, count: 16, table: 3, rule: "flat", algo: "fewest-forced" },
      // One strongly connected component that is too large to search.
      { game: "sticks", seed: 1, count: 420, table: 1, rule: "flat", algo: "fewest-forced" },
    ],
  },
  {
    board: "physics",
    arbitrary: fc.record({
      game: fc.constant("sticks"),
      rule: fc.constant("physics"),
      seed: fc.nat(99),
      count: fc.constant(3),
    }),
    runCount: 1,
    examples: [{ game: "sticks", rule: "physics", seed: 6, count: 4, pulls: 2 }],
  },
  {
    board: "court",
    arbitrary: courtArbitrary,
    runCount: 25,
    examples: [{ game: "hopscotch", cells: 9, stones: [5], budget: 1, players: 3 }],
  },
];

const NUMERIC_GUESS_COUNT = 1024;
const INVALID_TEXT_PATTERN = /undefined|NaN|\[object|Infinity/;

const createRange = (count) => [...Array(count).keys()];

/** Applies the algorithm's first move as a manual move, unless there is none or `pulls` is 0. */
async function applyFirstMove(scenario) {
  const { pulled, path } = await solveScenario(scenario);
  const move = pulled?.[0] ?? path?.[1];
  return move === undefined || scenario.play.pulls === 0 ? scenario : applyMoves(buildScene(scenario), [move]);
}

/** Serializes the narration, the counters and the panel contents of a view. */
function serializeViewText({ narration, counters, panels }) {
  const cells = panels.flatMap((panel) => {
    if (panel.kind === "table") return createRange(panel.rowCount).map((row) => panel.getRow(row).cells);
    if (panel.kind === "tree")
      return createRange(panel.tree.countEnteredNodes(panel.step)).map((node) =>
        panel.getNode(node, panel.tree.exitSteps[node] <= panel.step),
      );
    if (panel.kind === "strip")
      return panel.rows.map(({ count, getEntry }) => createRange(count).map((index) => getEntry(index)));
    return panel.kind === "matrix" && panel.rows.count > 0 ? panel.getCell(panel.rows.from, panel.cols.count - 1) : [];
  });
  return JSON.stringify([narration, counters, panels.map(({ title }) => title), cells], (_, value) =>
    Number.isNaN(value) ? "NaN" : value,
  );
}

function expectBilingualSentence(text) {
  expect(text).toEqual({ en: expect.stringMatching(/[a-z]{2}/), zh: expect.stringMatching(/\p{Script=Han}/u) });
  expect(text.en + text.zh).not.toMatch(INVALID_TEXT_PATTERN);
}

/** Every cell of a court, or the sticks that remain at the cursor. */
function listPickableItems(presenter) {
  const { scene } = presenter;
  if (scene.kind === "court") return createRange(scene.court.size);
  const pulledSticks = presenter.getMoves();
  return [...scene.isRemoved.keys()].filter((stick) => !scene.isRemoved[stick] && !pulledSticks.includes(stick));
}

/** The cell, stick or pair of sticks that `step` decides, if any. */
function getDecidedItem({ replay, scene, optionHints }, step) {
  const { kind, fields } = replay.getStep(step);
  if (kind === "verdict") return optionHints.pair;
  if (kind === "test" || kind === "collectNeighbors") {
    // The fields of these steps are indexes among the remaining sticks.
    const remainingSticks = [...scene.isRemoved.keys()].filter((stick) => !scene.isRemoved[stick]);
    return (kind === "test" ? [fields.a, fields.b] : [fields.stick]).map((index) => remainingSticks[index]);
  }
  const index = fields.cell ?? fields.stick;
  return index === undefined ? undefined : [index];
}

for (const { board, arbitrary, runCount, examples } of BOARDS) {
  describe.each(listAlgorithmIds(examples[0]))(`%s on the ${board} board`, (algo) => {
    const expectedSteps = EXPECTED_STEPS[board][algo];
    const presenterCache = new Map();
    const exampleArguments = examples
      .filter((example) => (example.algo ?? algo) === algo)
      .map((example) => [example, false]);

    /** Calls `check` with each scenario and its presenter. The tests share presenters, so the cursor is arbitrary. */
    const assertForAllRuns = (check) =>
      fc.assert(
        fc.asyncProperty(arbitrary, fc.boolean(), async (rawScenario, isMidGame) => {
          const cacheKey = JSON.stringify([rawScenario, isMidGame]);
          if (!presenterCache.has(cacheKey)) {
            const initialScenario = await validateScenario(parseScenario({ ...rawScenario, algo }));
            const scenario = isMidGame ? await applyFirstMove(initialScenario) : initialScenario;
            const run = await recordRun(scenario);
            const presenter = new TracePresenter(await prepareScene(scenario), await loadAlgorithm(scenario), run);
            presenterCache.set(cacheKey, { scenario, presenter, answer: run.answer });
          }
          await check(presenterCache.get(cacheKey));
        }),
        { ...withSeed(runCount + exampleArguments.length), examples: exampleArguments },
      );

    it("returns the same answer with and without a tracer", () =>
      assertForAllRuns(async ({ scenario, presenter, answer }) => {
        const serialized = presenter.algorithm.serializeAnswer?.(answer, presenter.scene) ?? answer;
        expect(expandLazyLists(serialized)).toEqual(await solveScenario(scenario));
      }));

    it("round-trips through a link and a file", () =>
      assertForAllRuns(async ({ scenario }) => {
        const expectedAnswer = await solveScenario(scenario);
        const [importResult] = await listImportResults(JSON.stringify(serializeScenario(scenario)));
        for (const copy of [await parseLink(await formatLink(scenario)), importResult.scenario]) {
          expect(copy).toEqual(scenario);
          expect(await solveScenario(copy)).toEqual(expectedAnswer);
        }
      }));

    it("narrates every step in both languages, independently of the seek order", () =>
      assertForAllRuns(({ presenter }) => {
        const { length } = presenter.replay;
        const steps = [...createRange(Math.min(length, 120) + 1), length];
        const sequentialTexts = steps.map((step) => {
          const view = presenter.getView(step);
          expectBilingualSentence(view.narration);
          return serializeViewText(view);
        });
        expect(sequentialTexts.join() + JSON.stringify(presenter.summary)).not.toMatch(INVALID_TEXT_PATTERN);
        for (const index of steps.keys()) {
          const stridedIndex = (index * 7) % steps.length;
          expect(serializeViewText(presenter.getView(steps[stridedIndex]))).toBe(sequentialTexts[stridedIndex]);
        }
      }));

    it("highlights the expected pseudocode line at the start, at every step and at the end", async () => {
      const { startLine, stepLines, getEndLine } = expectedSteps;
      const uncoveredKinds = new Set(Object.keys(stepLines));
      await assertForAllRuns(({ presenter, answer }) => {
        const { algorithm, replay, scene } = presenter;
        // A game that manual moves finished shows the last move instead of the algorithm's end view.
        const isFinishedManually =
          replay.length === 0 && scene.scenario.play.moves.length > 0 && getRules(scene.scenario).isGameOver(scene);
        for (let step = 0; step <= replay.length; step++) {
          const { line } = presenter.getView(step);
          const label = Object.keys(algorithm.pseudocode).find((key) => algorithm.pseudocode[key] === line);
          const { kind, fields } = step > 0 ? replay.getStep(step) : {};
          const entry = step > 0 ? stepLines[kind] : startLine;
          const stepLabel = typeof entry === "function" ? entry(fields, { tracks: replay.tracks, scene }) : entry;
          const endLabel = step === replay.length && !isFinishedManually ? getEndLine?.(answer) : undefined;
          expect(stepLabel, `stepLines.${kind}`).toBeDefined();
          expect(label, `step ${step} of kind ${kind}`).toBe(endLabel ?? stepLabel);
          uncoveredKinds.delete(kind);
        }
      });
      expect([...uncoveredKinds]).toEqual([]);
    });

    it("explains each decided item in both languages, after its step and at the end", async () => {
      let decidedItemCount = 0;
      await assertForAllRuns(({ presenter }) => {
        const { algorithm, replay } = presenter;
        expect(algorithm.explainItem).toBeTypeOf("function");
        for (let step = 1; step <= replay.length; step++) {
          const item = getDecidedItem(presenter, step);
          if (!item) continue;
          decidedItemCount++;
          for (const cursor of [step, replay.length]) {
            replay.seek(cursor);
            const narration = presenter.explainItem(item)?.narration;
            expectBilingualSentence(narration);
            expect(narration.en).not.toMatch(/has not been (reached|worked out|checked|tested)/);
          }
        }
      });
      expect(decidedItemCount).toBeGreaterThan(0);
    });

    it("explains any item without referring to a later step", () =>
      assertForAllRuns(({ presenter }) => {
        for (let step = 0; step <= presenter.replay.length; step += 1 + (step >> 2)) {
          presenter.replay.seek(step);
          for (const item of listPickableItems(presenter)) {
            const explanation = presenter.explainItem([item]);
            if (!explanation) continue;
            expect(explanation.step ?? 0).toBeLessThanOrEqual(step);
            expectBilingualSentence(explanation.narration);
          }
        }
      }));

    it("accepts the guess that matches the next step, and rejects wrong guesses", async () => {
      const askedKinds = new Set();
      const rejectedPickCounts = [];
      await assertForAllRuns(({ presenter }) => {
        const { replay, scene } = presenter;
        for (let step = 1; step <= replay.length; step++) {
          replay.seek(step - 1);
          const question = presenter.getQuestion();
          if (!question) continue;
          const { choices, isNumeric } = question;
          const guesses =
            choices || isNumeric ? createRange(choices?.length ?? NUMERIC_GUESS_COUNT) : listPickableItems(presenter);
          // `evaluateGuess` reads the tracks, so it must run before the next seek.
          const acceptedGuesses = guesses
            .filter((guess) => question.evaluateGuess(guess).isCorrect)
            .map((guess) => choices?.[guess].en ?? guess);
          replay.seek(step);
          const { kind, fields } = replay.getStep(step);
          askedKinds.add(kind);
          const expectedGuess = expectedSteps.guesses[kind](fields, { tracks: replay.tracks, scene, question });
          if (choices || isNumeric) {
            expect(acceptedGuesses, question.prompt.en).toEqual([expectedGuess]);
          } else {
            // A pick that ties with the algorithm's choice is also correct.
            expect(acceptedGuesses, question.prompt.en).toContain(expectedGuess);
            rejectedPickCounts.push(guesses.length - acceptedGuesses.length);
          }
        }
      });
      expect(askedKinds).toEqual(new Set(Object.keys(expectedSteps.guesses)));
      if (rejectedPickCounts.length > 0) expect(Math.max(...rejectedPickCounts)).toBeGreaterThan(0);
    });
  });
}
