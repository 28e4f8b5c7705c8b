// Playwright drives only its own build of Firefox, so the stock one is driven by Puppeteer.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { expect, it, onTestFinished } from "vitest";
import { renderFleet } from "../../src/report/fleet/render-fleet.ts";
import { render } from "../../src/report/render.ts";
import { largeFleet } from "../fleet/large-fleet.ts";
import { onPath } from "./chromium.ts";
import { incident } from "./samples.ts";

const executablePath = onPath("firefox-esr", "firefox");
const PATIENT = { timeout: 20_000 };

it.skipIf(!executablePath)("the report and the fleet page work in Firefox", async () => {
  const folder = mkdtempSync(join(tmpdir(), "firefox-"));
  const browser = await launch({ browser: "firefox", executablePath, timeout: 120_000 });
  onTestFinished(() => browser.close().then(() => rmSync(folder, { recursive: true })));
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  const open = (name, html) => {
    writeFileSync(join(folder, name), html);
    return page.goto(pathToFileURL(join(folder, name)).href);
  };
  const shown = (selector) =>
    expect.poll(
      () => page.$$eval(selector, (all) => all.filter((one) => one.checkVisibility()).map((one) => one.textContent)),
      PATIENT,
    );

  await page.setViewport({ width: 390, height: 800 });
  await open("report.html", await render(incident(), "html"));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await page.click('.zoom [value="hour"]');
  await shown("#period").toEqual(["2031-03-04 11:00 to 12:00 UTC"]);
  await page.click('.track a[aria-label^="NotReady"]');
  await shown(".object h2").toEqual(["shop-x1-worker-3"]);
  await page.keyboard.press("Escape");
  await shown(".object h2").toEqual([]);
  await page.type("#search", "watchdog");
  await shown("h3").toEqual(["Firing alerts"]);
  await page.click('nav a[href="#findings"]');
  await shown(".finding h3").toHaveLength(5);
  await page.evaluate(() => history.back());
  await shown("h3").toEqual(["Firing alerts"]);

  await open("fleet.html", renderFleet(largeFleet(300).summary, "html"));
  await page.type("[name=search]", "shop17-");
  await shown("#count").toEqual(["1 of 300 inputs match"]);
  expect(errors).toEqual([]);
});
