import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { formatDocumentLink } from "../../core/course/document.ts";
import { createMemoryStorage, createTestStore, reloadTestStore } from "../testing/test-store.ts";
import { getCourseStore } from "./create-course-store.ts";

const readGolden = (name) =>
  JSON.parse(readFileSync(new URL(`../../core/course/golden/${name}`, import.meta.url), "utf8"));
const [COURSE, HAND_IN] = [readGolden("course-1.json"), readGolden("hand-in-1.json")];
const LANE = "game=hopscotch&cells=9&blocked=3&moves=2";

const createFile = (name, document) => new File([JSON.stringify(document)], name);

it("returns to the user's own game after a course, also across a reload", async () => {
  const store = await createTestStore(LANE);
  const laneKeys = store.getKeys();
  await store.history.navigateTo(`page=number&${await formatDocumentLink(COURSE)}`);
  expect(store.getKeys()).toMatchObject({ cells: 10, course: "week-1", lesson: "number", goal: true });
  const reloaded = await reloadTestStore(store);
  await reloaded.actions.switchMode("explore");
  expect(reloaded.getKeys()).toEqual(laneKeys);
});

it("never replaces a draft with an older link or file of the same course", async () => {
  const store = await createTestStore(LANE);
  const { actions, getState } = store.connect(getCourseStore);
  actions.saveDraft({ ...COURSE, title: "Newer" });
  await store.history.navigateTo(await formatDocumentLink(COURSE));
  await actions.addDocuments([createFile("old.json", COURSE)]);
  expect(getState().drafts.map(({ title }) => title)).toEqual(["Newer"]);
  expect(getState().rejections[0].reason.en).toContain("was kept");
});

it("keeps the pages that two tabs add to one draft", async () => {
  const storage = createMemoryStorage();
  const first = (await createTestStore(LANE, { storage })).connect(getCourseStore);
  await first.actions.addScreenToCourse();
  const second = (await createTestStore("game=sticks", { storage })).connect(getCourseStore);
  await second.actions.addScreenToCourse();
  await first.actions.addScreenToCourse();
  expect(first.getState().drafts[0].pages.map(({ scenario }) => scenario.game)).toEqual([
    "hopscotch",
    "sticks",
    "hopscotch",
  ]);
});

it("keeps a draft in memory, and says so, if the storage refuses it", async () => {
  const storage = { ...createMemoryStorage(), writePreference() {} };
  const { actions, getState } = (await createTestStore(LANE, { storage })).connect(getCourseStore);
  await actions.addScreenToCourse();
  await actions.addScreenToCourse();
  expect([getState().drafts[0].pages.length, getState().unstored]).toEqual([2, ["drafts"]]);
});

it("names a damaged hand-in and one for another course, and adds the rest once", async () => {
  const { actions, getState } = (await createTestStore(LANE)).connect(getCourseStore);
  await actions.addDocuments([
    createFile("course.json", COURSE),
    createFile("a.json", HAND_IN),
    createFile("a again.json", HAND_IN),
    new File([JSON.stringify(HAND_IN).slice(0, 50)], "cut.json"),
    createFile("other.json", { ...HAND_IN, course: "week-2", courseTitle: "Week 2" }),
    await formatDocumentLink({ ...HAND_IN, name: "Student 2" }),
  ]);
  const { handIns, rejections } = getState();
  expect(handIns.filter(({ course }) => course === "week-1").map(({ name }) => name)).toEqual([
    "Student 1",
    "Student 2",
  ]);
  expect(rejections.map(({ source, reason }) => `${source}: ${reason.en}`)).toEqual([
    expect.stringMatching(/^cut.json: It is neither/),
    expect.stringMatching(/^other.json: Student 1 answers another course, “Week 2”/),
  ]);
});
