// An editor for each of the book's text files, of which one is shown.

import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, Prec, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { book } from "./book.js";
import { element, notice, part } from "./dom.js";
import { image, inOrder, isYaml, pictureType } from "./files.js";
import { newLine, prose } from "./prose.js";

const fromBook = Annotation.define();
// Ctrl+Z takes back only the author's own typing, and never what another tab or program wrote.
const NOT_FOR_UNDO = Transaction.addToHistory.of(false);
const preview = part("editors").appendChild(element("div", { id: "preview", hidden: true }));

// Each makes, from a path, more extensions for a YAML file's editor.
export const extras = [];
// By path.
export const views = new Map();
export let shown = "";

export const view = () => views.get(shown);
export const cursorLine = () => view()?.state.doc.lineAt(view().state.selection.main.head).number ?? 1;

function create(path) {
  const store = EditorView.updateListener.of(({ docChanged, transactions, changes, state }) => {
    if (!docChanged || transactions.some((each) => each.annotation(fromBook))) return;
    let written = 0;
    changes.iterChangedRanges((_from, _to, start, end) => (written += end - start));
    const cut = changes.length + written - changes.newLength;
    // A fix or an insertion writes much that was there already.
    if (!transactions[0].isUserEvent("input")) written = Math.max(0, changes.newLength - changes.length);
    book.write(path, state.doc.toString(), written, cut);
  });
  const keys = [{ key: "Tab", run: acceptCompletion }, { key: "Enter", run: newLine }, indentWithTab];
  const extensions = [
    isYaml(path) ? [yaml(), prose, Prec.high(extras.map((extra) => extra(path)))] : [],
    [lineNumbers(), highlightActiveLine(), highlightSelectionMatches(), history(), search({ top: true }), store],
    keymap.of([...keys, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
    [EditorView.lineWrapping, EditorView.perLineTextDirection.of(true), EditorState.tabSize.of(2)],
    EditorView.contentAttributes.of({
      "aria-label": `${path}. Escape and then Tab leaves it.`,
      spellcheck: "true",
      tabindex: "0",
    }),
  ];
  const parent = part("editors").appendChild(element("div", { hidden: true }));
  return new EditorView({ parent, doc: book.data(path), extensions });
}

// The least one change that gives an editor this text, so that its cursor and its undo still make sense.
export function changeTo(editor, text) {
  const old = editor.state.doc.toString();
  let [from, tail] = [0, 0];
  const most = Math.min(old.length, text.length);
  while (from < most && old[from] === text[from]) from++;
  while (from + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

function close(path) {
  views.get(path)?.dom.parentNode.remove();
  views.get(path)?.destroy();
  views.delete(path);
}

function follow(paths) {
  notice("several");
  for (const path of paths) {
    const [text, editor] = [book.data(path), views.get(path)];
    if (typeof text !== "string") close(path);
    else if (!editor) views.set(path, create(path));
    else if (editor.state.doc.toString() !== text)
      editor.dispatch({ changes: changeTo(editor, text), annotations: [fromBook.of(true), NOT_FOR_UNDO] });
  }
  if (!book.files.has(shown)) show(inOrder(book.files.keys())[0] ?? "");
  else if (paths.includes(shown) && (!view() || view().dom.parentNode.hidden)) show(shown);
}

// Pairs of an editor and its changes. Each editor undoes only its own, so those of several go back together.
export function changeAll(edits, label) {
  if (edits.length < 2) return edits.forEach(([editor, changes]) => editor.dispatch({ changes, scrollIntoView: true }));
  const before = new Map(book.files);
  book.keepVersion(`Before ${label}`);
  for (const [editor, changes] of edits) editor.dispatch({ changes, annotations: NOT_FOR_UNDO });
  const actions = { "Undo it": () => book.replace(before, `Before undoing ${label}`) };
  notice("several", `That changed ${edits.length} files.`, { actions });
}

export function show(path) {
  shown = path;
  for (const [each, editor] of views) editor.dom.parentNode.hidden = each !== path;
  preview.hidden = views.has(path);
  preview.replaceChildren(
    !path || preview.hidden || pictureType(path) ? "" : "This file is not UTF-8 text, so it cannot be edited here.",
  );
  if (pictureType(path))
    image(path, book.data(path)).then((picture) => shown === path && preview.replaceChildren(picture));
  part("file").textContent = path;
  part("editors").dispatchEvent(new Event("shown"));
  return view();
}

// Python counts lines and columns from 1, and columns in code points.
export function offset(doc, line, column) {
  const { from, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return from + [...text].slice(0, Math.max(0, column - 1)).join("").length;
}

// With only a `file`, its cursor stays where it was.
export function goTo({ file, line, column = 1, at }) {
  const editor = book.files.has(file) && show(file);
  if (!editor) return;
  const anchor = Math.min(
    at ?? (line === undefined ? editor.state.selection.main.head : offset(editor.state.doc, line, column)),
    editor.state.doc.length,
  );
  editor.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  editor.focus();
}

book.on("open", () => {
  [...views.keys()].forEach(close);
  shown = "";
});
book.on("change", follow);
