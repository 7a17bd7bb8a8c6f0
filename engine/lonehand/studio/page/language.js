// Joins the editors to the language server, and gives its commands a menu.

import { startCompletion } from "@codemirror/autocomplete";
import { redo, undo } from "@codemirror/commands";
import * as lsp from "@codemirror/lsp-client";
import { openSearchPanel } from "@codemirror/search";
import { keymap } from "@codemirror/view";
import { book } from "./book.js";
import { ask, attempt, element, field, menu, onPress, part, said, tell } from "./dom.js";
import { changeAll, extras, goTo, view, views } from "./editor.js";
import { rebuilt } from "./markup.js";
import { showPane } from "./panes.js";
import { onFix, setMistakes, worded } from "./problems.js";
import { language } from "./workers.js";

// The longest that a timer can wait. Python may be slow to arrive, and `workers.js` sees to a worker that hangs.
const PATIENCE = 2 ** 31 - 1;

const uriOf = (path) => `file://${`${book.root}/${path}`.split("/").map(encodeURIComponent).join("/")}`;
const pathOf = (uri) => decodeURIComponent(uri.slice("file://".length)).slice(book.root.length + 1);
const offsetIn = (doc, { line, character }) =>
  line < doc.lines ? Math.min(doc.line(line + 1).from + character, doc.line(line + 1).to) : doc.length;

// Messages that the server has yet to take. It is sent no edit until it has caught up.
let unanswered = 0;

const transport = {
  send(message) {
    unanswered++;
    language
      .call("receive", message)
      .catch((error) => {
        // A request must not wait for a dead worker. The next one is initialized afresh.
        const { id, method } = JSON.parse(message);
        if (id && method !== "initialize") language.onNews(JSON.stringify({ id, error: { message: error.message } }));
      })
      .then(() => --unanswered || client.sync());
  },
  subscribe: (hear) => (language.onNews = hear),
  unsubscribe: () => {},
};

function published(_, { uri, version, diagnostics }) {
  if (!decodeURIComponent(uri).startsWith(`file://${book.root}/`)) return true;
  const [file, editor] = [client.workspace.getFile(uri), views.get(pathOf(uri))];
  if (file && version != null && version !== file.version) return true;
  const plugin = editor && lsp.LSPPlugin.get(editor);
  const place = (position) => (plugin ? plugin.unsyncedChanges.mapPos(offsetIn(plugin.syncedDoc, position)) : 0);
  const mistake = ({ range, severity, message }) => ({
    from: place(range.start),
    to: place(range.end),
    severity: severity === 1 ? "error" : "warning",
    message,
  });
  setMistakes(pathOf(uri), diagnostics.map(mistake));
  return true;
}

const client = new lsp.LSPClient({
  rootUri: "file:///books",
  timeout: PATIENCE,
  sanitizeHTML: (html) => element("div", {}, ...rebuilt(html)).innerHTML,
  notificationHandlers: { "textDocument/publishDiagnostics": published },
  extensions: [lsp.serverCompletion(), lsp.hoverTooltips()],
});
client.workspace.displayFile = async (uri) => {
  goTo({ file: pathOf(uri) });
  return views.get(pathOf(uri)) ?? null;
};

// Gives null if the author has typed since.
async function aboutCursor(editor, method, params) {
  const [plugin, { doc }] = [lsp.LSPPlugin.get(editor), editor.state];
  client.sync();
  const found = await client.request(method, {
    textDocument: { uri: plugin.uri },
    ...params(plugin.toPosition(editor.state.selection.main.head)),
  });
  return doc === editor.state.doc ? found : null;
}

// The scenes, even of a book that has errors.
export async function outline() {
  client.sync();
  const symbols = await client.request("workspace/symbol", { query: "" });
  return symbols.map(({ name, location: { uri, range } }) => ({
    id: name,
    file: pathOf(uri),
    line: range.start.line + 1,
  }));
}

function apply({ changes }, label) {
  const inEditor = ([uri, edits]) => {
    const editor = views.get(pathOf(uri));
    const { doc } = editor.state;
    const change = ({ range, newText }) => ({
      from: offsetIn(doc, range.start),
      to: offsetIn(doc, range.end),
      insert: newText,
    });
    return [editor, edits.map(change)];
  };
  changeAll(Object.entries(changes).map(inEditor), label);
}

async function rename(editor) {
  const found = await aboutCursor(editor, "textDocument/prepareRename", (position) => ({ position }));
  if (!found) return tell("Nothing to rename", "Put the cursor on the name of a scene, variable, item, foe or deed.");
  const old = editor.state.sliceDoc(...[found.start, found.end].map((at) => offsetIn(editor.state.doc, at)));
  const input = element("input", { name: "name", value: old, required: true, spellcheck: false });
  const asking = ask(`Rename ${old}`, [field("Its new name", input)], "Rename");
  input.select();
  const newName = (await asking)?.name.trim();
  const edit = newName && (await aboutCursor(editor, "textDocument/rename", (position) => ({ position, newName })));
  if (edit) apply(edit, `renaming ${old}`);
}

async function quickFix(editor) {
  const fixes = await aboutCursor(editor, "textDocument/codeAction", (at) => ({
    range: { start: at, end: at },
    context: { diagnostics: [] },
  }));
  if (!fixes?.length) {
    const advice = said("Lonehand has no ready fix here. The problem's own words say what to do, and so does the guide.");
    return (await ask("No quick fix", [advice], "Open the guide")) && showPane("guide");
  }
  const entries = fixes.map(({ title, edit }) => [element("span", {}, ...worded(title)), () => apply(edit, "a quick fix")]);
  menu(editor.dom, entries, editor.coordsAtPos(editor.state.selection.main.head) ?? undefined);
}

// What a hover shows, for a keyboard or a finger.
async function explain(editor) {
  const found = await aboutCursor(editor, "textDocument/hover", (position) => ({ position }));
  if (!found) return tell("Nothing to explain", "Put the cursor on a key, such as check, or on a name.");
  const html = lsp.LSPPlugin.get(editor).docToHTML(found.contents);
  await ask("About this", [element("div", { className: "markup" }, ...rebuilt(html))]);
}

const COMMANDS = [
  ["Suggest", startCompletion, "Ctrl+Space"],
  ["Quick fix…", quickFix, "Ctrl+.", "Mod-."],
  ["Explain this word", explain, "F1", "F1"],
  ["Go to its declaration", lsp.jumpToDefinition, "F12", "F12"],
  ["Show its uses", lsp.findReferences, "Shift+F12", "Shift-F12"],
  ["Rename it everywhere…", rename, "F2", "F2"],
];
const EDITING = [
  ["Undo", undo, "Ctrl+Z"],
  ["Redo", redo, "Ctrl+Shift+Z"],
  ["Find and replace…", openSearchPanel, "Ctrl+F"],
];

const keys = COMMANDS.filter((command) => command[3]).map(([, run, , key]) => ({
  key,
  run: (editor) => Boolean(attempt(run)(editor)),
}));
extras.push((path) => [
  client.plugin(uriOf(path), "yaml"),
  keymap.of([...keys, { key: "Escape", run: lsp.closeReferencePanel }]),
]);
onFix(attempt(quickFix));

onPress("edit", () => {
  const editor = view();
  if (!editor) return;
  const commands = [...EDITING, ...(lsp.LSPPlugin.get(editor) ? COMMANDS : [])];
  menu(
    part("edit"),
    commands.map(([label, run, key]) => [label, () => (editor.focus(), run(editor)), key]),
  );
});

book.on("change", (paths) => {
  // A picture or a deleted file is known to the server only from its copy of the book.
  if (paths.some((path) => !views.has(path))) client.notification("workspace/didChangeWatchedFiles", { changes: [] });
  if (!unanswered) queueMicrotask(() => client.sync());
});

language.onRestart = () => {
  client.disconnect();
  client.connect(transport);
};
client.connect(transport);
