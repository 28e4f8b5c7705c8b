import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { render } from "../../src/report/render.ts";
import { chromiumPath, launchChromium } from "./chromium.ts";
import { HOSTILE, hostile, incident, PREFIX } from "./samples.ts";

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
    for (const selector of ["h1", ".cause h2", ".cause .advice", ".picture"]) {
      const box = await page.locator(selector).boundingBox();
      expect(box.y + box.height).toBeLessThan(720);
    }
    expect(await shown(page, ".picture ul ul ul .title")).toEqual(["Title of deeper"]);
    expect(await shown(page, ".excerpt mark")).toEqual(["the telling line of cause"]);
    expect(trouble).toEqual([]);
  });

  it("searches findings and tables at once", async () => {
    const { page } = await open(incident());
    await page.keyboard.press("/");
    await page.keyboard.type("WATCHDOG");
    expect(await shown(page, "h3")).toEqual(["Firing alerts"]);
    expect(await shown(page, "#matches")).toEqual(["Found 0 findings, 1 row and 0 objects"]);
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
    await page.click('.picture a[href="#finding-deeper"]');
    expect(await page.getByText("Message of deeper.").isVisible()).toBe(true);
  });

  it("copies a finding as Markdown, and a whole path", async () => {
    const { page } = await open(incident(), { permissions: ["clipboard-read", "clipboard-write"] });
    const copied = async (label) => {
      await page.locator("#finding-cause button", { hasText: label }).click();
      await expect.poll(() => page.locator("#finding-cause button", { hasText: label }).count()).toBe(0);
      return page.evaluate(() => navigator.clipboard.readText());
    };
    expect(await copied("Copy as Markdown")).toMatch(
      /^### Title of cause \(node-cause\)\n\n\*\*shop-x1\*\* · .*Azure.*gathered[\s\S]*\n```text\nthe telling line of cause\n```/,
    );
    expect(await copied("Copy link")).toBe(`${page.url()}#finding-cause`);
    expect(await copied("Copy path")).toBe(`${PREFIX}namespaces/shop/pods/till-cause/app/app/logs/previous.log:11`);
  });

  it("can be read without a script, and shows no dead control", async () => {
    const { page } = await open(incident(), { javaScriptEnabled: false });
    await page.click("#finding-deeper > summary");
    await page.click("#alerts summary");
    expect(await shown(page, ".excerpt mark")).toEqual(["the telling line of cause", "the telling line of deeper"]);
    expect(await page.getByText("Always on.").isVisible()).toBe(true);
    await page.click("#nodes td.name a");
    expect(await shown(page, ".object h2")).toEqual(["shop-x1-worker-3"]);
    await page.click(".object:target .close");
    expect(await shown(page, ":is(button, input, select, .object)")).toEqual([]);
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
    await page.reload();
    expect(await isDark()).toBe(false);
    await page.click("#theme");
    await page.emulateMedia({ media: "print" });
    expect(await isDark()).toBe(false);
    expect(await page.$eval("#finding-deeper .story", (story) => story.checkVisibility())).toBe(true);
  });

  it("searches past filters, says what was never collected, and gives way to a link", async () => {
    const { page } = await open(incident());
    await page.check("#nodes .filter input");
    await page.fill("#search", "worker-5");
    expect(await shown(page, "#nodes td.name")).toEqual(["shop-x1-worker-5"]);
    expect((await shown(page, ".searched .remark"))[0]).toContain("not searched: Machines.");
    await page.fill("#search", "new boot id");
    expect(await shown(page, "#found a")).toEqual(["Node shop-x1-worker-3"]);
    await page.click('nav a[href="#cluster"]');
    expect(await page.inputValue("#search")).toBe("");
    expect((await page.locator("#cluster").boundingBox()).y).toBeLessThan(100);
    await page.goBack();
    await expect.poll(() => page.inputValue("#search")).toBe("new boot id");
    expect(await shown(page, "#found a")).toHaveLength(1);
  });

  it("keeps filters and rows in step after Back from another page", async () => {
    const { page } = await open(incident());
    await page.selectOption("#show", "past");
    await page.check("#nodes .filter input");
    await page.goto("about:blank");
    await page.goBack();
    expect([await page.inputValue("#show"), await page.isChecked("#nodes .filter input")]).toEqual(["past", true]);
    expect(await shown(page, ":is(.finding h3, #nodes td.name)")).toEqual(["Title of over", "shop-x1-worker-3"]);
  });

  it("leads by keyboard from a mark to its node, on to a pod, and back", async () => {
    // So wide that the page makes room for a panel, and the marks are drawn again.
    const { page, trouble } = await open(incident(), { viewport: { width: 1440, height: 800 } });
    expect(await page.locator('.track a[tabindex="0"]').count()).toBe(1);
    await page.focus('.track a[tabindex="0"]');
    expect((await shown(page, ".tip"))[0]).toMatch(/^Title of cause.* 11:20:00 or earlier · at least 40m, ongoing$/);
    for (let press = 0; press < 5; press++) await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowRight");
    expect((await shown(page, ".tip"))[0]).toContain("NotReady: Node shop-x1-worker-3");
    await page.keyboard.press("Enter");
    await expect.poll(() => shown(page, ".object:focus h2")).toEqual(["shop-x1-worker-3"]);
    await page.locator(".object:target a", { hasText: "till-2" }).press("Enter");
    await expect.poll(() => shown(page, ".object h2")).toEqual(["till-2"]);
    await page.keyboard.press("Escape");
    await expect.poll(() => page.getAttribute(":focus", "aria-label")).toContain("NotReady");
    expect([await shown(page, ".object"), trouble]).toEqual([[], []]);
  });

  it("zooms by dragging and by its buttons", async () => {
    const { page } = await open(incident());
    const period = () => page.textContent("#period");
    const bar = page.locator(".span.fault").first();
    const first = await period();
    await bar.scrollIntoViewIfNeeded();
    const { x, y, width } = await bar.boundingBox();
    await page.mouse.move(x + width / 4 + 3, y + 5);
    await page.mouse.down();
    await page.mouse.move(x + (3 * width) / 4 + 3, y + 5);
    await page.mouse.up();
    expect([await period(), new URL(page.url()).hash]).toEqual(["2031-03-04 11:30 to 11:50 UTC", ""]);
    await page.getByRole("button", { name: "Last hour" }).click();
    expect(await period()).toBe("2031-03-04 11:00 to 12:00 UTC");
    await page.getByRole("button", { name: "Reset" }).click();
    expect(await period()).toBe(first);
  });

  it.each([
    ["light", 1120],
    ["dark", 360],
  ])("in the %s theme at %i px it fits, and axe finds nothing", async (colorScheme, width) => {
    const hash = "#object-node-shop-x1-worker-3";
    const { page } = await open(incident(), { colorScheme, viewport: { width, height: 800 } });
    await page.locator("details").evaluateAll((all) => all.map((each) => each.toggleAttribute("open", true)));
    for (const url of [page.url(), page.url() + hash]) {
      if (url !== page.url()) await page.goto(url);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    }
  });
});
