// It claims no language and no file name. The server answers only for the YAML that is Lonehand's.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

async function stop() {
  if (client?.isRunning()) await client.dispose();
}

async function start() {
  await stop();
  const command = vscode.workspace.getConfiguration("lonehand").get("program");
  const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "yaml" }));
  client = new LanguageClient("lonehand", "Lonehand", { command, args: ["lsp"] }, { documentSelector });
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(`"${command} lsp" did not start. Give its full path in the setting lonehand.program.`);
  }
}

exports.activate = (context) => {
  // One start waits for the last, so that there are never two servers.
  let starting = start();
  const restart = () => (starting = starting.then(start));
  context.subscriptions.push(vscode.commands.registerCommand("lonehand.start", restart));
};

exports.deactivate = stop;
