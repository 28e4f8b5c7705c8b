import { expect, it } from "vitest";
import { parseTime } from "../../src/base/time.ts";

it.each([
  "2030-01-02T03:04:05Z",
  "2030-01-02T05:04:05+02:00",
  "2030-01-02T03:04:05+0000",
  "2030-01-02 03:04:05+00:00",
  "2030-01-02 03:04:05Z",
  "2030-01-02 03:04:05.000000000 Z",
  "2030-01-02 03:04:05 UTC",
  "2030-01-01 22:04:05 -0500 EST m=+0.01",
])("reads the time %s", (text) => {
  expect(parseTime(text)).toBe(Date.UTC(2030, 0, 2, 3, 4, 5));
});

it.each(["2030-01-02 03:04:05", "2030-01-02", "0001-01-01T00:00:00Z", "2030-01-02T03:04:05Z pod started"])(
  "takes %s for no time",
  (text) => {
    expect(parseTime(text)).toBeNull();
  },
);
