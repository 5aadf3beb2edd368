import { expect, it } from "vitest";
import { createTestStore } from "../testing/test-store.ts";

it("follows the device until a preference is stored", async () => {
  const device = { languages: ["fr", "zh-CN", "en"], prefersDarkTheme: () => true };
  const { actions, getState, storage } = await createTestStore("", { device });
  expect(getState()).toMatchObject({ preferredLang: "zh", theme: "dark" });
  actions.setLanguage("en");
  actions.setTheme("light");
  const reloaded = await createTestStore("", { device, storage });
  expect(reloaded.getState()).toMatchObject({ preferredLang: "en", theme: "light" });
});
