// The list under the text, and the underlines in it: the language server's mistakes, and the proof's findings.

import { setDiagnostics } from "@codemirror/lint";
import { book } from "./book.js";
import { button, element, part } from "./dom.js";
import { goTo, offset, views } from "./editor.js";

const MOST_LISTED = 100;

// By path. Each has `from`, `to`, `severity` and `message`.
const mistakes = new Map();
let findings = [];
let fix;

export const onFix = (action) => (fix = action);

export function setMistakes(path, found) {
  mistakes.set(path, found);
  draw([path]);
}

// From a place as Python gives it. It is marked no further than the end of its first line.
function ranged(problem) {
  const { file, line, column, end_line: last, end_column: end } = problem;
  const doc = views.get(file)?.state.doc;
  return {
    ...problem,
    from: doc ? offset(doc, line, column) : 0,
    to: doc ? offset(doc, line, line && last === line ? end : Infinity) : 0,
  };
}

// Those of the whole book, as Python gives them.
export function setFirstMistakes(found) {
  for (const path of book.files.keys()) mistakes.set(path, found.filter(({ file }) => file === path).map(ranged));
  draw(book.files.keys());
}

// Each has a place as Python gives it, and perhaps `steps` and an action to `play` them.
export function setFindings(found) {
  const paths = new Set([...findings, ...found].map(({ file }) => file));
  findings = found.map((each) => ({ ...ranged(each), proved: true }));
  if (paths.size) draw(paths);
}

// They stay on the list until the next proof, so that the page does not jump at each key. But a way fits only
// the story in which it was found.
export function outdateFindings() {
  if (findings.some(({ outdated }) => !outdated)) setFindings(findings.map((each) => ({ ...each, outdated: true })));
}

// Our messages put names in backticks.
export const worded = (message) =>
  message.split(/`([^`]*)`/).map((piece, at) => (at % 2 ? element("code", {}, piece) : piece));

const inFile = (file) => [
  ...(mistakes.get(file) ?? []).map((each) => ({ ...each, file })),
  ...findings.filter((each) => each.file === file),
];

function underline(problem, { length }) {
  const fixAt = (editor, anchor) => {
    editor.dispatch({ selection: { anchor } });
    fix(editor);
  };
  const action = problem.proved
    ? problem.play && { name: "Play the way there", apply: problem.play }
    : { name: "Fix…", apply: fixAt };
  const { severity, message } = problem;
  const renderMessage = () => element("span", {}, ...worded(message));
  return {
    from: Math.min(problem.from, length),
    to: Math.min(problem.to, length),
    severity,
    message,
    renderMessage,
    actions: action ? [action] : [],
  };
}

function row({ file, from, severity, message, proved, play, steps, outdated }) {
  const doc = views.get(file)?.state.doc;
  const where = element("small", {}, `${file}${doc ? `, line ${doc.lineAt(Math.min(from, doc.length)).number}` : ""}`);
  const visit = () => goTo({ file, at: from });
  const words = [element("b", {}, severity === "error" ? "Error " : "Warning "), ...worded(message), " ", where];
  const action = proved
    ? play && button("Play the way there", () => (visit(), play()))
    : doc && button("Fix…", () => (visit(), fix(views.get(file))));
  if (play) Object.assign(action, { title: steps.join("\n"), disabled: Boolean(outdated) });
  return element("li", { className: severity }, button(words, visit, "row"), action);
}

function draw(paths) {
  for (const path of paths) {
    const editor = views.get(path);
    editor?.dispatch(
      setDiagnostics(
        editor.state,
        inFile(path)
          .filter(({ outdated }) => !outdated)
          .map((each) => underline(each, editor.state.doc)),
      ),
    );
  }
  const all = [...book.files.keys()].flatMap(inFile).sort((one, other) => one.severity.localeCompare(other.severity));
  part("problems").replaceChildren(...all.slice(0, MOST_LISTED).map(row));
}

book.on("open", () => {
  mistakes.clear();
  findings = [];
  draw([]);
});
book.on("change", (paths) => paths.some((path) => !book.files.has(path) && mistakes.delete(path)) && draw([]));
