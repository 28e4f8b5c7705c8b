// Answers as text, for the command and the server.
export { changesText } from "../../report/answers/changes.ts";
export { descriptionText } from "../../report/answers/description.ts";
export { eventsText } from "../../report/answers/events.ts";
export { gapLines, isDoubtful } from "../../report/answers/gaps.ts";
export { logLineWriter, logsJson, logsText, patternsText } from "../../report/answers/logs.ts";
export { tablesText } from "../../report/answers/tables.ts";
export { printable } from "../../report/escape.ts";
export { renderJson } from "../../report/json.ts";
export { render } from "../../report/render.ts";
export { listOf, objectWriter, toYaml } from "./object-output.ts";
