// The commands. Each module declares its flags and imports what does the work only when it runs, so --help is quick.
import { Command } from "commander";
import { version } from "../../package.json";
import { printable } from "../report/escape.ts";
import { register as analyze } from "./commands/analyze.ts";
import { register as batch } from "./commands/batch.ts";
import { register as changes } from "./commands/changes.ts";
import { register as completion } from "./commands/completion.ts";
import { register as describe } from "./commands/describe.ts";
import { register as diff } from "./commands/diff.ts";
import { register as events } from "./commands/events.ts";
import { register as get } from "./commands/get.ts";
import { register as logs } from "./commands/logs.ts";
import { register as lsp } from "./commands/lsp.ts";
import { register as mcp } from "./commands/mcp.ts";
import { register as overview } from "./commands/overview.ts";
import { register as query } from "./commands/query.ts";
import { register as render } from "./commands/render.ts";
import { register as rules } from "./commands/rules.ts";
import { register as summarize } from "./commands/summarize.ts";
import { register as timeline } from "./commands/timeline.ts";
import { register as upgradeCheck } from "./commands/upgrade-check.ts";
import { EXIT_CODES, examples } from "./options/help.ts";

/** `script` is the file that is running, which a batch starts again for its workers. */
export function createProgram(script: string): Command {
  const program = new Command("must-analyze")
    .description("Find the root cause in an OpenShift must-gather, offline and without unpacking it.")
    .usage("[command] <input>... [options]")
    .version(version)
    .helpCommand(true)
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(printable(text.replace(/^error:/, "must-analyze:"))) })
    .addHelpText("after", examples("must-gather.tar.gz", "must-gather.tar.gz -o report.html", "analyze --help"))
    .addHelpText("after", EXIT_CODES);
  analyze(program);
  get(program);
  describe(program);
  events(program);
  logs(program);
  changes(program);
  timeline(program);
  query(program);
  overview(program);
  upgradeCheck(program);
  rules(program);
  diff(program);
  render(program);
  batch(program, script);
  summarize(program);
  mcp(program);
  lsp(program);
  completion(program);
  return program;
}
