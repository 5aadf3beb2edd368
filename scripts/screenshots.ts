// Generates the README's images from the built site.
import { withBrowser } from "../bench/browser.ts";
import { clickButtons } from "../e2e/controls.ts";

await withBrowser(async ({ createPage, url }) => {
  const page = await createPage();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(url);
  await clickButtons(page, "Greedy step", "Greedy step");
  await page.mouse.move(0, 0);
  await page.screenshot({ path: "docs/pictures/page.png" });

  await page.setViewportSize({ width: 1440, height: 640 });
  await clickButtons(page, "Hopscotch");
  await page.getByRole("button", { name: "DP step" }).waitFor();
  await clickButtons(page, "Export", "Animation (GIF)…");
  const [download] = await Promise.all([page.waitForEvent("download"), clickButtons(page, "Make the GIF")]);
  await download.saveAs("docs/pictures/dp.gif");
});
