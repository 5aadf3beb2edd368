import type { Locator, Page } from "@playwright/test";

/** The accessible names of the buttons that each button reveals. */
const REVEALED_BUTTONS: Record<string, string[]> = {
  More: [
    "Lessons",
    "Add to a course",
    "My courses",
    "中文",
    "Present",
    "Problems",
    "Import",
    "Export",
    "My boards",
    "Dark theme",
    "Use offline",
    "Keyboard shortcuts",
  ],
  Study: ["Predict", "Compare", "Why?", "Hint", "Find a counterexample", "Open as code"],
  "Pile settings": ["Stacked", "Flat", "Physics"],
  "Court settings": ["Lane", "Grid", "Jumps", "Terrain"],
  Edit: ["Move", "Draw", "Weave"],
};

type ButtonName = string | RegExp;
type Root = Pick<Page, "getByRole" | "locator">;

export const getButton = (root: Root, name: ButtonName): Locator => root.getByRole("button", { name, exact: true });

/** Expands the sheet that holds the sidebar on a small screen. Does nothing in the wide layout. */
export async function expandSheet(root: Root): Promise<void> {
  const handle = root.locator(".sheet-handle[aria-expanded=false]");
  if (await handle.isVisible()) await handle.click();
}

/** Clicks the button that reveals the button `name`, unless that is visible or its menu is open and still loading. */
export async function showButton(root: Root, name: ButtonName): Promise<Locator> {
  const button = getButton(root, name);
  const openerName = Object.keys(REVEALED_BUTTONS).find((key) => REVEALED_BUTTONS[key].includes(String(name)));
  if (name === "Study") await expandSheet(root);
  if (!openerName) return button;
  if (await button.isVisible()) return button;
  const opener = await showButton(root, openerName);
  if (!(await opener.evaluate((element) => element.matches(":has(+ :popover-open)")))) await opener.click();
  return button;
}

/** Clicks each button in order, through the menu that holds it. */
export async function clickButtons(root: Root, ...names: ButtonName[]): Promise<void> {
  for (const name of names) await (await showButton(root, name)).click();
}
