import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { renderFleet } from "../../src/report/fleet/render-fleet.ts";
import { chromiumPath, launchChromium } from "../report/chromium.ts";
import { largeFleet } from "./large-fleet.ts";

describe.skipIf(!chromiumPath)("the summary page in Chromium", () => {
  let browser: Browser;
  let folder: string;
  beforeAll(async () => {
    browser = await launchChromium();
    folder = mkdtempSync(join(tmpdir(), "must-analyze-fleet-"));
  });
  afterAll(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  async function open(size, options = {}) {
    const { summary, reports } = largeFleet(size);
    const file = join(folder, `summary-${size}.html`);
    writeFileSync(file, renderFleet(summary, "html", { reports }));
    const context = await browser.newContext(options);
    onTestFinished(() => context.close());
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => errors.push(message.text()));
    await page.goto(pathToFileURL(file).href);
    const column = (number) => page.locator(`#rows td:nth-child(${number})`).allTextContents();
    return { page, summary, errors, column, count: () => page.locator("#count").textContent() };
  }

  test("with 10,000 inputs it draws a hundred rows, searches them all, and leads to a report", async () => {
    const { page, errors, column, count } = await open(10_000);
    expect([await count(), (await column(1)).length]).toEqual(["10,000 inputs", 100]);
    await page.getByRole("button", { name: "Next" }).click();
    expect(await page.locator("#page").textContent()).toBe("Page 2 of 100");
    await page.getByLabel("Search").fill("SHOP9997-");
    expect(await count()).toBe("1 of 10,000 inputs match");
    writeFileSync(join(folder, "job-9997-must-gather-3fa9c01b77de.html"), "<title>Its report</title>");
    await page.locator("#rows a").click();
    await expect.poll(() => page.title()).toBe("Its report");
    expect(errors).toEqual([]);
  });

  test("filters, links, Back and reload agree with the rows", async () => {
    const { page, summary, column, count } = await open(300);
    const [{ here }] = summary.causes.find(({ rule }) => rule === "etcd-slow-disk").overRepresented;
    await page.getByRole("link", { name: /on Azure, against/ }).click();
    await expect.poll(count).toBe(`${here.hit} of 300 inputs match`);
    expect(new Set(await column(4))).toEqual(new Set(["Azure"]));
    await page.locator("[name=version]").selectOption("4.16");
    expect(new Set(await column(3))).toEqual(new Set(["4.16.3", "4.16.20"]));
    await page.goBack();
    await expect.poll(count).toBe(`${here.hit} of 300 inputs match`);
    expect(await page.locator("[name=version]").inputValue()).toBe("");
    await page.reload();
    expect(await page.locator("[name=platform]").inputValue()).toBe("Azure");
    await page.getByRole("button", { name: "Clear the filters" }).click();
    await page.getByRole("link", { name: /no known cause/ }).click();
    await expect.poll(count).toBe(`${summary.unexplained.length} of 300 inputs match`);
    await page.getByRole("link", { name: /quiet$/ }).click();
    await expect.poll(column.bind(null, 2)).toEqual(Array(summary.totals.quiet).fill("quiet"));
  });

  test("the keyboard sorts, with versions as numbers", async () => {
    const { page, column } = await open(60);
    await page.getByRole("button", { name: "Version" }).focus();
    await page.keyboard.press("Enter");
    expect([...new Set(await column(3))]).toEqual(["4.9.12", "4.16.3", "4.16.20", "4.17.1", "4.18.0"]);
    await page.keyboard.press("Enter");
    expect((await column(3))[0]).toBe("4.18.0");
    expect(await page.locator("th[aria-sort=descending]").textContent()).toBe("Version");
  });

  test("without scripts every row is there, and text from an input is text", async () => {
    const { page } = await open(300, { javaScriptEnabled: false });
    expect(await page.locator("#rows tr:visible").count()).toBe(300);
    expect(await page.locator("#filters").isVisible()).toBe(false);
    expect(await page.locator("img").count()).toBe(0);
    expect(await page.locator("#rows").textContent()).toContain("<img src=x>");
  });

  test.each([
    ["light", 1280],
    ["dark", 390],
  ])("in the %s theme at %i px it fits, and axe finds nothing", async (colorScheme, width) => {
    const { page } = await open(110, { colorScheme, viewport: { width, height: 800 } });
    await page.locator("details").evaluateAll((all) => all.map((each) => each.toggleAttribute("open", true)));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
});
