// Starts `overburden lsp` for RON files. All else is the server's work.

const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const settings = workspace.getConfiguration("overburden");
  const server = { command: settings.get("program"), args: ["lsp", ...settings.get("options")] };
  const documentSelector = [{ scheme: "file", language: "ron" }];
  client = new LanguageClient("overburden", "Overburden", server, { documentSelector });
  return client.start();
};

exports.deactivate = () => client?.stop();
