// Starts `must-analyze lsp` from the PATH for .rule files.
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  // On Windows, npm installs the command as a batch file, which only a shell can start.
  const server = { command: "must-analyze", args: ["lsp"], options: { shell: process.platform === "win32" } };
  client = new LanguageClient("must-analyze", server, { documentSelector: [{ language: "must-analyze-rule" }] });
  return client.start();
};

exports.deactivate = () => client?.stop();
