// Runs the command from a checkout, installing and building first when needed.
// It is plain JavaScript because it has to work before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const command = join(root, "dist/cli.js");
const tsx = join(root, "node_modules/tsx/dist/cli.mjs");

function run(what, program, args) {
  // Their output goes to stderr: stdout is for results alone.
  const shell = program === "npm" && process.platform === "win32";
  const { status } = spawnSync(program, args, { cwd: root, stdio: ["ignore", 2, 2], shell });
  if (status === 0) return;
  console.error(`must-analyze: ${what} failed; see the messages above`);
  process.exit(2);
}

function isStale() {
  if (!existsSync(command)) return true;
  const built = statSync(command).mtimeMs;
  const sources = ["src", "rules", "scripts"]
    .filter((folder) => existsSync(join(root, folder)))
    .flatMap((folder) =>
      ["", ...readdirSync(join(root, folder), { recursive: true })].map((file) => join(folder, file)),
    );
  return [...sources, "package.json"].some((file) => statSync(join(root, file)).mtimeMs > built);
}

const mode = process.argv[2];
if (!existsSync(tsx)) {
  // The npm that runs this script hands its own settings on, such as --global or --dry-run.
  const settings =
    "--include=dev --global=false --dry-run=false --ignore-scripts --no-audit --no-fund --loglevel=error";
  run("npm ci", "npm", ["ci", ...settings.split(" ")]);
}
if (mode === "--build") run("the build", process.execPath, [tsx, "scripts/build.ts", ...process.argv.slice(3)]);
else if (isStale()) run("the build", process.execPath, [tsx, "scripts/build.ts"]);
if (mode !== "--build" && mode !== "--if-stale") {
  // npm starts scripts in the package's folder; paths are meant relative to where they were typed.
  if (process.env.npm_lifecycle_event && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  await import(pathToFileURL(command).href);
}
