import fc from "fast-check";
import { marked } from "marked";
import { describe, expect, it } from "vitest";
import {
  escapeJira,
  escapeMarkdown,
  escapeTerminal,
  escapeXml,
  jiraBlock,
  markdownCode,
  safeUrl,
} from "../../src/report/escape.ts";
import { render } from "../../src/report/render.ts";
import { renderTimeline } from "../../src/report/timeline.ts";
import { commandsFor } from "../../src/report/view/commands.ts";
import { finding, HOSTILE, hostile, result } from "./samples.ts";

const both = async (sample, format) => [
  await render(sample, format, { full: true }),
  await renderTimeline(sample, format),
];
const tagsOf = (html) => [...html.matchAll(/<(\w+)/g)].map(([, tag]) => tag);
const decoded = (html) =>
  html
    .replaceAll("&#8203;", "")
    .replace(/&(lt|gt|quot|#39|amp);/g, (_, name) => ({ lt: "<", gt: ">", quot: '"', "#39": "'", amp: "&" })[name]);

describe.each(HOSTILE.map((text, index) => [index, text]))("hostile text %i in every field", (_, text) => {
  it.each(["text", "markdown", "jira", "html", "json"])("puts no control character into %s", async (format) => {
    for (const report of await both(hostile(text), format)) expect(report).not.toMatch(/[^\P{Cc}\n\t]|\u202e/u);
  });

  it("comes back from JSON unchanged", async () => {
    expect(JSON.parse(await render(hostile(text), "json"))).toEqual(hostile(text));
  });

  it("adds no element to Markdown", async () => {
    // Backticks in a message make code by design. No name with a semicolon gets a command, hostile or not.
    const structure = async (sample) =>
      (await both(sample, "markdown")).map((report) => tagsOf(marked.parse(report)).filter((tag) => tag !== "code"));
    expect(await structure(hostile(text))).toEqual(await structure(hostile("; and a word")));
  });

  it("adds no macro, link, image or heading to Jira markup", async () => {
    for (const report of await both(hostile(text), "jira")) {
      const markup = report.replace(/^\{noformat\}\n[\s\S]*?\n\{noformat\}$/gm, "").replace(/\\.|\{\{|\}\}/g, "");
      expect(markup).not.toMatch(/[{}[\]!<>\\]|:\/\/|^h1\. heading/m);
    }
  });

  it("adds no element to HTML", async () => {
    for (const page of await both(hostile(text), "html")) {
      const tags = tagsOf(page.replace(/<script>[\s\S]*?<\/script>/, ""));
      expect(tags.filter((tag) => tag === "img" || tag === "script")).toEqual([]);
      expect(page).not.toMatch(/href="(?!#)/);
    }
  });
});

describe("the escapers", () => {
  const pieces = [..."\\`*_[]()<>|~$#&!-+=.:@1a \n", "www.", "http://", "&lt;", "a@b.io"];
  const markup = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 12 }).map((parts) => parts.join(""));

  it("give Markdown that a parser reads back as the same plain text", () => {
    fc.assert(
      fc.property(markup, (text) => {
        const line = escapeTerminal(text).trim();
        fc.pre(line !== "");
        const shown = (markdown) => marked.parse(markdown).trim();
        expect(tagsOf(shown(escapeMarkdown(text)))).toEqual(["p"]);
        expect(decoded(shown(escapeMarkdown(text)))).toBe(`<p>${line}</p>`);
        expect(decoded(shown(markdownCode(text)))).toBe(`<p><code>${line}</code></p>`);
      }),
      { seed: 6, numRuns: 2000 },
    );
  });

  it("leave ordinary names readable", () => {
    expect(escapeMarkdown("kube-apiserver host_logs a@sha256:1")).toBe("kube-apiserver host_logs a@sha256:1");
    expect(escapeJira("kube-apiserver host_logs 4.16")).toBe("kube-apiserver host_logs 4.16");
  });

  it("switch off Jira's emoticons, effects and block ends", () => {
    expect(escapeJira("(x) -gone- :)")).toBe("&#40;x) \\-gone\\- &#58;)");
    expect(jiraBlock("a{NoFormat}b")).toBe("{noformat}\na{ NoFormat}b\n{noformat}");
  });

  it("spell out what XML cannot hold", () => {
    expect(escapeXml("<\u0000\ud800\uffff😀&")).toBe("&lt;\\x00\\ud800\\uffff😀&amp;");
  });

  it.each([
    "javascript:alert(1)",
    "data:text/html,x",
    "//host/a",
    " https://a.example",
    "https://a.example/\n",
    "https://",
  ])("make no link of %j", (reference) => expect(safeUrl(reference)).toBeNull());

  it("keep a link from ending early", async () => {
    const sample = result({ findings: [finding("a", { references: ['https://a.example/?q=]|x)">'] })] });
    expect(await render(sample, "jira")).toContain("[https://a.example/?q=%5D%7Cx%29%22%3E]");
  });
});

describe("commands to paste", () => {
  const about = (name) =>
    finding("a", { subjects: [{ group: "machine.openshift.io", kind: "Machine", namespace: "m", name }] });

  it("show the object and the log", () => {
    expect(commandsFor(about("m-0"))).toEqual([
      "oc get machine.machine.openshift.io m-0 -n m -o yaml",
      "oc logs till-a -n shop -c app --previous",
    ]);
  });

  it.each(["a; reboot", "$(id)", "--server=x", "a\nb"])("leave out the name %j", (name) => {
    expect(commandsFor(about(name))).toEqual(["oc logs till-a -n shop -c app --previous"]);
  });
});
