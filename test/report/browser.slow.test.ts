import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { render } from "../../src/report/render.ts";
import { chromiumPath, launchChromium } from "./chromium.ts";
import { HOSTILE, hostile, incident, large, PREFIX } from "./samples.ts";

if (!chromiumPath) process.stderr.write("Skipping the browser tests: there is no chromium on PATH.\n");

describe.skipIf(!chromiumPath)("the HTML report in a browser", () => {
  let browser: Browser;
  let folder: string;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "report-"));
    browser = await launchChromium();
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  async function open(sample, { hash = "", edit = (html) => html, ...options } = {}) {
    const file = join(folder, "report.html");
    writeFileSync(file, edit(await render(sample, "html")));
    const page = await (await browser.newContext({ offline: true, ...options })).newPage();
    const trouble = [];
    const url = pathToFileURL(file).href;
    page.on("request", (request) => request.url().startsWith(url) || trouble.push(`request ${request.url()}`));
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("dialog", (dialog) => trouble.push("dialog") && dialog.dismiss());
    await page.goto(url + hash);
    return { page, trouble };
  }
  const shown = (page, selector) => page.locator(`${selector}:visible`).allTextContents();

  it("answers on the first screen, with no request and no complaint", async () => {
    const { page, trouble } = await open(incident(), { viewport: { width: 1280, height: 720 } });
    for (const selector of ["h1", ".cause h2", ".cause .advice", ".tree"]) {
      const box = await page.locator(selector).boundingBox();
      expect(box.y + box.height).toBeLessThan(720);
    }
    expect(await shown(page, ".tree ul ul .title")).toEqual(["Title of deeper"]);
    expect(await shown(page, ".excerpt mark")).toEqual(["the telling line of cause"]);
    expect(trouble).toEqual([]);
  });

  it("searches findings and tables at once", async () => {
    const { page } = await open(incident());
    await page.keyboard.press("/");
    await page.keyboard.type("WATCHDOG");
    expect(await shown(page, "h3")).toEqual(["Firing alerts"]);
    expect(await shown(page, "#matches")).toEqual(["Found 0 findings and 1 row"]);
    await page.fill("#search", "telling deeper");
    expect(await shown(page, "h3")).toEqual(["Title of deeper"]);
    await page.fill("#search", "");
    expect(await shown(page, ".finding h3")).toHaveLength(5);
    expect(await shown(page, "#alerts tbody tr")).toEqual([]);
  });

  it("filters findings and rows", async () => {
    const { page } = await open(incident());
    await page.selectOption("#show", "past");
    expect(await shown(page, ".finding h3")).toEqual(["Title of over"]);
    await page.check("#nodes .filter input");
    expect(await shown(page, "#nodes td.name")).toEqual(["shop-x1-worker-3"]);
  });

  it("sorts ages by time from the keyboard, and then restores the order", async () => {
    const { page } = await open(incident());
    const orders = [];
    for (let press = 0; press < 3; press++) {
      await page.locator("#operators th button", { hasText: "For" }).press("Enter");
      orders.push((await shown(page, "#operators td.name")).join(" "));
    }
    expect(orders).toEqual(["etcd dns ingress", "ingress dns etcd", "dns etcd ingress"]);
  });

  it("opens a finding from its link, even one that a filter hides", async () => {
    const { page } = await open(incident(), { hash: "#finding-second" });
    expect(await page.getByText("Message of second.").isVisible()).toBe(true);
    await page.selectOption("#show", "past");
    await page.click('.tree a[href="#finding-deeper"]');
    expect(await page.getByText("Message of deeper.").isVisible()).toBe(true);
  });

  it("has a target for every link", async () => {
    const { page } = await open(large(20, 400));
    const lost = await page.$$eval('a[href^="#"]', (links) =>
      links.map((link) => link.hash).filter((hash) => !document.getElementById(hash.slice(1))),
    );
    expect(lost).toEqual([]);
  });

  it("copies a finding as Markdown, and a whole path", async () => {
    const { page } = await open(incident(), { permissions: ["clipboard-read", "clipboard-write"] });
    const copied = async (label) => {
      await page.locator("#finding-cause button", { hasText: label }).click();
      await expect.poll(() => page.locator("#finding-cause button", { hasText: label }).count()).toBe(0);
      return page.evaluate(() => navigator.clipboard.readText());
    };
    expect(await copied("Copy as Markdown")).toMatch(
      /^### Title of cause \(node-cause\)\n[\s\S]*\n```text\nthe telling line of cause\n```/,
    );
    expect(await copied("Copy path")).toBe(`${PREFIX}namespaces/shop/pods/till-cause/app/app/logs/previous.log:11`);
  });

  it("can be read without a script, and shows no dead control", async () => {
    const { page } = await open(incident(), { javaScriptEnabled: false });
    await page.click("#finding-deeper summary");
    await page.click("#alerts summary");
    expect(await shown(page, ".excerpt mark")).toEqual(["the telling line of cause", "the telling line of deeper"]);
    expect(await page.getByText("Always on.").isVisible()).toBe(true);
    expect(await shown(page, ":is(button, input, select)")).toEqual([]);
  });

  it("shows hostile text as text", async () => {
    const { page, trouble } = await open(hostile(HOSTILE.join(" ")));
    await page.click("#expand");
    expect(await page.textContent(".cause h2")).toContain(HOSTILE[0]);
    expect(await page.locator("img, script, a:not([href^='#'])").count()).toBe(1);
    expect(trouble).toEqual([]);
  });

  it("would refuse a script that got in", async () => {
    const edit = (html) => html.replace("<footer>", "<script>document.title = 'ran'</script><footer>");
    const { page, trouble } = await open(incident(), { edit });
    expect(await page.title()).not.toBe("ran");
    expect(trouble.join()).toContain("Content Security Policy");
  });

  it("follows the system's theme until it is switched, and prints light with every finding open", async () => {
    const { page } = await open(incident(), { colorScheme: "dark" });
    const isDark = () =>
      page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)) < 128);
    expect(await isDark()).toBe(true);
    await page.click("#theme");
    expect(await isDark()).toBe(false);
    await page.click("#theme");
    await page.emulateMedia({ media: "print" });
    expect(await isDark()).toBe(false);
    expect(await page.$eval("#finding-deeper .story", (story) => story.checkVisibility())).toBe(true);
  });

  it("fits a phone", async () => {
    const { page } = await open(large(50, 30), { viewport: { width: 360, height: 700 } });
    await page.click("#expand");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
