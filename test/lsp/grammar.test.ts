// The TextMate grammar, run by the engine that VS Code uses, against the compiler's own lexer.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { beforeAll, expect, it } from "vitest";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import { allTokens, lexer } from "../../src/lang/syntax/tokens.ts";
import { builtInProgram } from "../../src/packs/built-in.ts";

let grammar = null;

beforeAll(async () => {
  await oniguruma.loadWASM(readFileSync(createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm")));
  const [{ path, scopeName }] = JSON.parse(readFileSync("editors/vscode/package.json", "utf8")).contributes.grammars;
  const source = textmate.parseRawGrammar(readFileSync(`editors/vscode/${path}`, "utf8"), path);
  const registry = new textmate.Registry({ onigLib: Promise.resolve(oniguruma), loadGrammar: async () => source });
  grammar = await registry.loadGrammar(scopeName);
});

/** The innermost scope of each character. */
function scopesOf(text) {
  let state = textmate.INITIAL;
  return text.split("\n").flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    const scopes = Array(line.length + 1).fill(tokens.at(-1).scopes.at(-1));
    for (const token of tokens) scopes.fill(token.scopes.at(-1), token.startIndex, token.endIndex);
    return scopes;
  });
}

const EVERY_KEYWORD = `language 1
log a in "a/b/c" contains "x" and "y"
journal b in "kubelet" matches \`x\`
def c = if true or not false then null else 1
need p in Pod "calls" any d
service d "d" {
  provided by most Pod
  needs d
  shows as "x"
}
rule "a" {
  for p in Pod where p
  let q = 1
  unless q
  lasted 5m since now
  recent 1h at now
  group by p
  sequence within 1h {
    start s in a
    no n in a
  }
  began now
  cite p
  report info past p, critical active where q: "m"
  also
  otherwise
  report warning exposed p: "m"
  breaks d
  causes "b" via node
  caused by "c"
}`;

it("colours every keyword of the language", () => {
  const scopes = scopesOf(EVERY_KEYWORD);
  const keywords = allTokens.filter(({ name }) => name.startsWith("keyword "));
  const { tokens } = lexer.tokenize(EVERY_KEYWORD);
  const isColoured = (type) =>
    tokens.some((one) => one.tokenType === type && /^(keyword|storage|constant)/.test(scopes[one.startOffset]));
  expect(keywords.length).toBeGreaterThan(40);
  expect(keywords.filter((type) => !isColoured(type)).map(({ name }) => name)).toEqual([]);
});

it.each([
  ['def a = "x {if b then "y" else {k: 1}.k} █z"', "string.quoted"],
  ['def a = "x {█count(b)}"', "entity.name.function"],
  ['def a = "\\{ █# no comment"', "string.quoted"],
  ['def a = `"#█`', "string.regexp"],
  ["def a = pod.█group", "variable.other.property"],
  ["  let █start = 1", "source"],
  ["  for x in █since where x", "source"],
  ["  lasted █1h30m since t", "constant.numeric"],
  ["  █quiet during: update", "support.type.property-name"],
  ["def a = █Pod", "support.class"],
  ['def a = 1 # "█x', "comment"],
])("%s is %s", (marked, scope) => {
  expect(scopesOf(marked.replace("█", ""))[marked.indexOf("█")].slice(0, scope.length)).toBe(scope);
});

it("agrees with the lexer on what is text, pattern and code in the built-in rules", () => {
  const files = Object.entries(builtInProgram().sources).filter(([path]) => /^rules\/(generic|model)\//.test(path));
  const expected = { Text: /^(string\.quoted|constant\.character)/, Regex: /^string\.regexp/ };
  const wrong = files.flatMap(([path, text]) => {
    const scopes = scopesOf(text);
    const fits = ({ tokenType: { name }, startOffset }) =>
      /Quote/.test(name) || (expected[name] ?? /^(?!string|comment)/).test(scopes[startOffset]);
    const tokens = lexer.tokenize(text).tokens.filter((token) => !token.image.startsWith("\n") && !fits(token));
    return tokens.map(({ image }) => `${path}: ${image}`);
  });
  expect(files.length).toBeGreaterThan(10);
  expect(wrong).toEqual([]);
});
