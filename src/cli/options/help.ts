/** The examples that end a command's help: each is what follows `must-analyze`, or a whole line that names it. */
export function examples(...lines: string[]): string {
  const whole = lines.map((line) => (line.includes("must-analyze") ? line : `must-analyze ${line}`));
  return `\nExamples:\n${whole.map((line) => `  ${line}`).join("\n")}`;
}

export const EXIT_CODES = `
Exit codes:
  0  the analysis ran, and the gate, if any, passed
  1  the gate failed
  2  could not run
  3  the gate found no fault, but the data is not enough to be sure`;
