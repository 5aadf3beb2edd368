import { execSync, spawn } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { FIELDS } from "../src/core/scenario/schema.ts";
import { expect, FLAT_PILE_LINK, Playground, test } from "./playground.ts";

const DOC_PATHS = ["README.md", ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []))];
const readDoc = (page) => readFileSync(page, "utf8");
const findInDocs = (pattern) =>
  DOC_PATHS.flatMap((page) => [...readDoc(page).matchAll(pattern)].map(([, match]) => ({ page, match })));

/** Each line of a shell block; a comment on the next line is its expected output. */
const COMMANDS = findInDocs(/```sh\n(.*?)```/gs).flatMap(({ match }) =>
  [...match.matchAll(/^([^#\n].*)\n(?:# (.*))?/gm)].map(([, line, output]) => ({ line, output })),
);

test("every scenario link in the docs opens", async ({ app }) => {
  test.slow();
  const links = findInDocs(/[`']#((?:game|v)=[^`']+)/g);
  expect(links.length).toBeGreaterThan(5);
  for (const { match } of links) {
    await app.openScenario(match);
    await expect(app.slider).not.toHaveAttribute("max", "0");
    await expect(app.alert).toHaveCount(0);
  }
});

test("every link between the docs resolves, and every key is documented", () => {
  for (const { page, match } of findInDocs(/\]\(([^)]+)\)/g)) {
    const [path, anchor] = match.split("#");
    const target = path ? join(dirname(page), path) : page;
    expect(existsSync(target), `${page}: ${match}`).toBe(true);
    if (anchor)
      expect(readDoc(target).toLowerCase().replaceAll(" ", "-"), `${page}: ${match}`).toContain(`#-${anchor}\n`);
  }
  for (const key of Object.keys({ ...FIELDS.sticks, ...FIELDS.hopscotch }))
    expect(readDoc("docs/formats.md")).toContain(`\`${key}\``);
});

test("a checkout with core.autocrlf=true has no CRLF line endings, which lint rejects", () => {
  const directory = mkdtempSync(join(tmpdir(), "sticks-and-stones-"));
  for (const path of [".gitattributes", ".ci", "package.json", "index.html", "src"])
    cpSync(path, join(directory, path), { recursive: true });
  const runGit = (args) => execSync(`git -c core.autocrlf=true ${args}`, { cwd: directory, stdio: "pipe" }).toString();
  runGit("init");
  runGit("add -A");
  rmSync(join(directory, "src"), { recursive: true });
  runGit("checkout-index --all --force");
  const lineEndings = runGit("ls-files --eol");
  rmSync(directory, { recursive: true });
  expect(lineEndings).toMatch(/w\/lf.*src\/main\.tsx/);
  expect(lineEndings).not.toContain("w/crlf");
});

// Tests tagged @registry need the npm registry: `npm run test:registry` runs them, and `npm test` excludes them.
test("every command in the docs works, starting from a copy with nothing installed", { tag: "@registry" }, async ({
  page,
}) => {
  test.setTimeout(900_000);
  const tempDirectory = mkdtempSync(join(tmpdir(), "sticks-and-stones-"));
  const [cwd, prefix] = [join(tempDirectory, "copy"), join(tempDirectory, "global")];
  cpSync(".", cwd, {
    recursive: true,
    filter: (path) => !/^(\.git|node_modules|dist|test-results)$/.test(relative(".", path)),
  });
  mkdirSync(join(prefix, "lib"), { recursive: true });
  const inheritedEnv = Object.entries(process.env).filter(
    ([key]) => !/^npm_(package|lifecycle|config_(local_|global_)?prefix)|^FORCE_COLOR/.test(key),
  );
  const env = {
    ...Object.fromEntries(inheritedEnv),
    npm_config_prefix: prefix,
    // The default from npm 12.
    npm_config_allow_git: "none",
    npm_config_prefer_offline: "true",
    PATH: `${join(prefix, "bin")}${delimiter}${process.env.PATH}`,
  };
  const runCommand = (line, directory = cwd) =>
    execSync(line, { cwd: directory, env, encoding: "utf8", stdio: "pipe" });
  runCommand(
    "git init -q && git add -A && git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -qm copy",
  );

  async function expectServesApp(line, directory) {
    const server = spawn(line, { cwd: directory, env, shell: true, detached: true });
    try {
      let stdout = "";
      for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
        stdout += stripVTControlCharacters(String(chunk));
        if (/http:\S+:\d+\//.test(stdout)) break;
      }
      const app = new Playground(page, /http:\S+:\d+\//.exec(stdout)[0]);
      await app.openScenario(`${FLAT_PILE_LINK}&algo=fewest-forced`);
      await app.expectAnswer("3 forced pulls");
      await page.goto("about:blank");
    } finally {
      process.kill(-server.pid);
    }
  }

  // CI runs the other test scripts separately, and `npm run test:registry` would run this test recursively.
  const excludedLines = ["npm test", "npm run test:webkit", "npm run test:registry"];
  const npmCommands = COMMANDS.filter(({ line }) => line.startsWith("npm") && !excludedLines.includes(line));
  const cliCommands = COMMANDS.filter(({ line }) => !line.startsWith("npm"));
  expect(Math.min(npmCommands.length, cliCommands.length)).toBeGreaterThan(4);
  for (const { line } of npmCommands) {
    await test.step(line, () => (line === "npm start" ? expectServesApp(line, cwd) : runCommand(line)));
    if (!line.startsWith("npm install --global")) continue;
    for (const { line, output } of cliCommands) {
      await test.step(line, () =>
        output ? expect(runCommand(line, tempDirectory).trim()).toBe(output) : expectServesApp(line, tempDirectory),
      );
    }
    runCommand("npm uninstall --global sticks-and-stones");
  }
  rmSync(tempDirectory, { recursive: true });
});
