import { COURT_BOARD } from "../src/core/hopscotch/board.ts";
import { PILE_BOARD } from "../src/core/sticks/board.ts";
import { PHYSICS_BOARD } from "../src/core/sticks/physics/board.ts";
import { CLASSIC_LANE_LINK, expect, FLAT_PILE_LINK, test } from "./playground.ts";

const BOARD_LINKS = [
  [PILE_BOARD, "game=sticks&seed=42&count=12"],
  [PHYSICS_BOARD, "game=sticks&seed=6&count=5&rule=physics"],
  [COURT_BOARD, CLASSIC_LANE_LINK],
  [COURT_BOARD, "game=hopscotch&rows=4&cols=5&blocked=6&stones=13"],
] as const;

const VIEWPORTS = [
  { width: 390, height: 844 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

/** Runs in the page. Returns a description of each layout fault. */
function findLayoutFaults() {
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");

  /** With `isScrollingAllowed`, an ancestor that scrolls along an axis ends the check of that axis. */
  function isClipped(box, parent, isScrollingAllowed) {
    return [
      ["overflowX", "left", "right", innerWidth],
      ["overflowY", "top", "bottom", innerHeight],
    ].some(([overflow, start, end, pageSize]) => {
      // A text box is taller than its glyphs.
      const tolerance = start === "top" && isScrollingAllowed ? 3 : 1.5;
      for (let ancestor = parent; ancestor; ancestor = ancestor.parentElement) {
        const value = getComputedStyle(ancestor)[overflow];
        const isScrollable = value === "auto" || value === "scroll";
        const isStageRow = start === "left" && ancestor.matches(".stage .scrollable");
        if (isScrollable && isScrollingAllowed && !isStageRow) return false;
        if (value === "visible" && !ancestor.matches("td, th, .stage")) continue;
        const bounds = ancestor.getBoundingClientRect();
        if (box[start] < bounds[start] - tolerance || box[end] > bounds[end] + tolerance) return true;
      }
      return box[start] < -tolerance || box[end] > pageSize + tolerance;
    });
  }

  function isVisuallyHidden(element) {
    return element && (getComputedStyle(element).clipPath !== "none" || isVisuallyHidden(element.parentElement));
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { parentElement, textContent } = walker.currentNode;
    if (!textContent.trim() || !parentElement.checkVisibility() || parentElement.closest(".overlay")) continue;
    range.selectNodeContents(walker.currentNode);
    if (isClipped(range.getBoundingClientRect(), parentElement, true) && !isVisuallyHidden(parentElement))
      faults.push(`clipped text: ${textContent}`);
  }

  const context = document.createElement("canvas").getContext("2d");
  for (const select of document.querySelectorAll("select")) {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(select);
    const text = select.selectedOptions[0]?.text ?? "";
    const contentWidth = select.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    context.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    if (select.checkVisibility() && context.measureText(text).width > contentWidth + 1)
      faults.push(`clipped option: ${text}`);
  }

  const isPredicting = location.hash.includes("predict=1");
  const stages = document.querySelectorAll(".stage");
  if (stages.length !== document.querySelectorAll(".board").length) faults.push("a board has no stage");
  for (const stage of stages) {
    // A sheet has no room for two stages at once.
    if (stage.matches("aside .compared-stages *")) stage.scrollIntoView({ block: "nearest" });
    if (!stage.querySelector(isPredicting ? ".panel, .stage-placeholder" : ".panel"))
      faults.push("the stage has no panel");
    for (const entry of stage.querySelectorAll("[aria-current]"))
      if (isClipped(entry.getBoundingClientRect(), entry.parentElement, false))
        faults.push(`active entry out of view: ${entry.textContent}`);
    // A virtualized panel omits an active entry that is out of view. A tree has none once its root is closed.
    const isTreeClosed = stage.querySelector('.tree-node[aria-level="1"]:not([data-status=open])');
    const needsActiveEntry = !isTreeClosed && stage.querySelector(".tree-node, .focus");
    if (needsActiveEntry && !stage.querySelector("[aria-current]")) faults.push("no active entry");
  }

  document.querySelector(".sidebar-body")?.scrollTo(0, 0);

  const regions = document.querySelectorAll(".surface, .zoom svg, .overview, .stage, .run-details, .narration p");
  const boxes = [...regions].map((region) => region.getBoundingClientRect());
  const getOverlap = (a, b, start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]);
  for (const [index, box] of boxes.entries())
    for (const [otherIndex, other] of boxes.slice(0, index).entries())
      if (Math.min(getOverlap(box, other, "left", "right"), getOverlap(box, other, "top", "bottom")) > 1)
        faults.push(`${regions[index].classList} overlaps ${regions[otherIndex].classList}`);
  if (document.querySelector(".narration p").clientWidth < 100) faults.push("the sentence has no width");
  return faults;
}

for (const [viewportIndex, viewport] of VIEWPORTS.entries()) {
  test(`every algorithm fits ${viewport.width} × ${viewport.height}`, async ({ app, page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: "reduce" });
    // Over the three viewports, each algorithm is also seen once in each of Compare, Present and Predict.
    const algorithmCases = BOARD_LINKS.flatMap(([{ algorithms }, link]) =>
      Object.keys(algorithms).map((id, index, ids) => ({
        link: `${link}&algo=${id}`,
        mode: [`vs=${ids.at(index - 1)}`, "present=1", "predict=1"][(index + viewportIndex) % 3],
      })),
    );
    const cases = [
      ...algorithmCases.map(({ link }) => ({ link, fractions: [0, 0.3, 0.7, 1] })),
      ...algorithmCases.map(({ link, mode }) => ({ link: `${link}&${mode}`, fractions: [0.4] })),
    ];
    // The language alternates, so its change shows that the next case has replaced the previous one.
    const getLanguage = (caseIndex) => ((caseIndex + viewportIndex) % 2 === 0 ? "en" : "zh");
    await app.openScenario(`game=sticks&lang=${getLanguage(-1)}`);
    const slider = page.locator(".scrubber input[type=range]");
    const faults = [];
    for (const [caseIndex, { link, fractions }] of cases.entries()) {
      const hash = `${link}&lang=${getLanguage(caseIndex)}`;
      await page.goto(`${app.url}#${hash}`);
      await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${getLanguage(caseIndex)}`));
      for (const handle of await page.locator(".sheet-handle[aria-expanded=false]").all()) await handle.click();
      // A hovered entry would scroll the other stage to its item.
      await page.mouse.move(0, 0);
      await app.waitUntilSolved();
      const stepCount = Number(await slider.getAttribute("max"));
      const stageSizes = new Set();
      for (const step of new Set(fractions.map((fraction) => Math.round(fraction * stepCount)))) {
        await slider.fill(String(step));
        await app.waitForLayout();
        for (const fault of await page.evaluate(findLayoutFaults)) faults.push(`${hash}&step=${step}: ${fault}`);
        stageSizes.add(
          await page
            .locator(".stage")
            .first()
            .evaluate((stage) => `${stage.offsetWidth}×${stage.offsetHeight}`),
        );
      }
      if (stageSizes.size > 1) faults.push(`${hash}: the stage has the sizes ${[...stageSizes]}`);
    }
    expect(faults).toEqual([]);
  });
}

test("findLayoutFaults reports an ellipsis, a scrolling page, an overlap and a hidden active entry", async ({
  app,
  page,
}) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&step=6`);
  await page.addStyleTag({
    content: `.stage .heading { width: 2rem; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
      .stage tbody { translate: 0 100vh }
      .workspace .stage { translate: 0 -3rem }
      html { height: 200vh }`,
  });
  const faults = (await page.evaluate(findLayoutFaults)).join("\n");
  for (const fault of [
    "clipped text: Why cell 9",
    "the page scrolls",
    "active entry out of view",
    "stage overlaps surface",
  ])
    expect(faults).toContain(fault);
});

test("the zoom buttons and the minimap cover no cell", async ({ app, page }) => {
  for (const viewport of VIEWPORTS.slice(0, 2)) {
    await page.setViewportSize(viewport);
    await app.openScenario("game=hopscotch&cells=1000&step=600");
    await expect(page.locator(".overview")).toBeVisible();
    await expect(app.getButton("Fit the board")).toBeVisible();
    expect((await page.evaluate(findLayoutFaults)).filter((fault) => fault.includes("overlaps"))).toEqual([]);
  }
});

test("the selected tab stays selected while stepping", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&algo=memo&step=18`);
  await app.getButton("Candidates").press("Enter");
  for (let count = 0; count < 4; count++) {
    await app.clickButtons("Memo step");
    await expect(page.getByRole("table", { name: /^Why/ })).toBeVisible();
  }
});

test("a matrix scrolls to its active cell after a seek and during playback", async ({ app, page }) => {
  await app.openScenario("game=sticks&seed=1&count=80&rule=flat&algo=all-pairs");
  const activeCell = page.locator(".matrix [aria-current]");
  for (const step of [70, 3000, 200]) {
    await app.slider.fill(String(step));
    await expect(activeCell).toBeInViewport({ ratio: 0.9 });
  }
  await app.clickButtons("Play");
  await expect.poll(async () => Number(await app.slider.inputValue())).toBeGreaterThan(202);
  await expect(activeCell).toBeInViewport({ ratio: 0.9 });
});

test("focusing a stick reveals its row in a long table", async ({ app, page }) => {
  await app.openScenario("game=sticks&seed=1&count=60");
  await page.keyboard.press("b");
  for (let count = 0; count < 5; count++) {
    await page.keyboard.press("ArrowDown");
    await expect(page.locator(".stage tr.pointed")).toBeInViewport({ ratio: 0.9 });
  }
});

test("the arrow keys move over a table's entries and mark their cells", async ({ app, page }) => {
  await app.openScenario(`${CLASSIC_LANE_LINK}&step=4`);
  await page.keyboard.press("Tab");
  await page.locator(".stage .scrollable").focus();
  await page.keyboard.press("Home");
  await expect(app.explanation).toContainText("Cell 3 costs");
  await page.keyboard.press("ArrowDown");
  await expect(app.explanation).toContainText("Cell 2 costs");
  await expect(app.slider).toHaveValue("4");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a tree node is a target of 44 px", async ({ app, page }) => {
    await app.openScenario(`${CLASSIC_LANE_LINK}&algo=memo&step=4`);
    const { x, y, height } = await app.getBox(page.getByRole("treeitem").nth(1));
    await page.touchscreen.tap(x + 20, y + height / 2 + 21);
    await expect(app.slider).toHaveValue("2");
  });

  test("a tapped entry stays marked", async ({ app, page }) => {
    await app.openScenario(`${FLAT_PILE_LINK}&algo=greedy`);
    const row = page.locator(".stage tbody tr").nth(2);
    await row.tap();
    await expect(app.explanation).toContainText(`tick ${await row.locator("td").first().innerText()}`);
    await expect(row).toHaveClass(/pointed/);
  });
});
