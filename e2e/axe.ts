import AxeBuilder from "@axe-core/playwright";
import { expect } from "./playground.ts";

/** Waits for the finished screen first, because text that is fading in has too little contrast. */
export async function expectNoAxeViolations(app) {
  await app.waitForLayout();
  await app.page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== "running"));
  const { violations } = await new AxeBuilder({ page: app.page }).exclude("iframe").analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`)).toEqual([]);
}
