import { expect, it } from "vitest";
import { inCidr } from "../../src/kubernetes/network.ts";
import { parseQuantity } from "../../src/kubernetes/quantity.ts";
import { selects } from "../../src/kubernetes/selector.ts";

it.each([
  ["10.0.255.1", "10.0.0.0/16", true],
  ["10.1.0.1", "10.0.0.0/16", false],
  ["fd00::5", "fd00::/48", true],
  ["fd01::5", "fd00::/48", false],
  ["10.0.0.1", "::/0", false],
  ["fd00::5", "0.0.0.0/0", false],
  ["host", "10.0.0.0/8", null],
  ["10.0.0.1", "10.0.0.0/33", null],
  ["10.0.0.1", "10.0.0.0", null],
])("%s in %s is %s", (address, cidr, expected) => expect(inCidr(address, cidr)).toBe(expected));

it.each([
  ["1.5", 1.5],
  ["-2", -2],
  ["1e+00", 1],
  ["1E3", 1000],
  ["1E", 1e18],
  ["9m", 0.009],
  ["2k", 2000],
  ["1.5Gi", 1.5 * 2 ** 30],
  ["", null],
  ["1GB", null],
  ["0x10", null],
  ["1e999", null],
])("the quantity %j is %s", (text, expected) => expect(parseQuantity(text)).toBe(expected));

const where = (key, operator, ...values) => ({ matchExpressions: [{ key, operator, values }] });

it.each([
  [null, false],
  [{}, true],
  [{ app: "web" }, true],
  [{ app: "web", tier: "a" }, false],
  [{ matchLabels: { app: "web" } }, true],
  [{ matchLabels: null }, true],
  [{ matchLabels: { app: "db" }, ...where("app", "Exists") }, false],
  [where("app", "In", "db", "web"), true],
  [where("app", "NotIn", "web"), false],
  [where("tier", "NotIn", "a"), true],
  [where("constructor", "Exists"), false],
  [where("tier", "DoesNotExist"), true],
  [where("cores", "Gt", "4"), true],
  [where("cores", "Lt", "4"), false],
  [where("app", "Like", "web"), false],
])("the selector %j gives %s", (selector, expected) =>
  expect(selects(selector, { app: "web", cores: "16" })).toBe(expected),
);
