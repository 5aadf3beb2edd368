import { expect } from "./playground.ts";

export const getVerdict = (page) => page.getByRole("status", { name: /^(Verdict|评测结果)$/ });
export const getEditor = (page) => page.locator(".cm-content");

export const formatCodeLink = (language, code, keys = "problem=least-energy") =>
  `${keys}&mode=code&language=${language}&code=${encodeURIComponent(code)}&end=1`;

export async function typeProgram(page, code) {
  await getEditor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** Presses Run or Check, and waits for a verdict that matches `expected`. */
export async function expectVerdict(page, buttonName, expected) {
  await page.getByRole("button", { name: buttonName, exact: true }).click();
  await expect(getVerdict(page)).toContainText(expected, { timeout: 90_000 });
}
