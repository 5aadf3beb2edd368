import { expect, it } from "vitest";
import { createTextBlob } from "./text-blob.ts";

it("keeps every character of texts that span several parts", async () => {
  // 7 bytes per repeat, so that a part ends inside a character.
  const texts = ["a", "", "棍😀".repeat(700_000), "b"];
  const blob = await createTextBlob(texts);
  expect((await blob.text()) === texts.join("")).toBe(true);
});
