// Sets prose apart from the YAML round it: in the type of a book, and alone in being spell-checked.

import { syntaxTree } from "@codemirror/language";
import { Decoration, ViewPlugin } from "@codemirror/view";

const PROSE_KEYS =
  /^(text|say|says|title|summary|locked|alt|name|why|status|sheet|sequence|cycle|shuffle|choose|author)$/;
const VALUES = new Set(["Literal", "QuotedLiteral", "BlockLiteralContent"]);
const LEAD = /^ *(- +)*/;

const words = Decoration.mark({ class: "prose" });
const [key, code, comment] = ["key", "code", "comment"].map((name) =>
  Decoration.mark({ class: name, attributes: { spellcheck: "false" } }),
);
// Side by side, two look like one double quotation mark.
const apostrophes = Decoration.mark({ class: "apostrophes" });
const sceneName = Decoration.mark({ class: "key scene", attributes: { spellcheck: "false" } });
// A line that wraps goes on below its own first word.
const hanging = (columns) => Decoration.line({ attributes: { style: `--lead: ${columns + 2}ch` } });

// The innermost first.
function keysAbove(node, doc) {
  const keys = [];
  for (; node; node = node.parent) {
    const name = node.name === "Pair" && node.getChild("Key");
    if (name) keys.push(doc.sliceString(name.from, name.to));
  }
  return keys;
}

function decorate({ state, viewport: { from, to } }) {
  const { doc } = state;
  const marks = [];
  const add = (mark, start, end) => start < end && marks.push(mark.range(start, end));
  const enter = (node) => {
    if (node.name === "Comment") add(comment, node.from, node.to);
    if (node.name !== "Key" && !VALUES.has(node.name)) return true;
    const keys = keysAbove(node.node, doc);
    if (node.name === "Key") {
      add(keys.length === 2 && keys[1] === "scenes" ? sceneName : key, node.from, node.to);
    } else if (PROSE_KEYS.test(keys[0]) || keys[1] === "deeds") {
      if (node.name === "QuotedLiteral")
        for (const { index } of doc.sliceString(node.from, node.to).matchAll(/''/g))
          add(apostrophes, node.from + index, node.from + index + 2);
      // Indentation keeps its width, and a value in braces is no word.
      for (const { 0: run, index } of doc
        .sliceString(node.from, node.to)
        .matchAll(/\{[^{}\n]*\}|(?<=\})[^{\n]+|[^\s{][^{\n]*/g)) {
        add(run[0] === "{" ? code : words, node.from + index, node.from + index + run.length);
      }
    } else {
      add(code, node.from, node.to);
    }
    return false;
  };
  syntaxTree(state).iterate({ from, to, enter });
  for (let number = doc.lineAt(from).number; number <= doc.lineAt(to).number; number++) {
    marks.push(hanging(doc.line(number).text.match(LEAD)[0].length).range(doc.line(number).from));
  }
  return Decoration.set(marks, true);
}

export const prose = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view),
    update({ view, docChanged, viewportChanged, startState, state }) {
      if (docChanged || viewportChanged || syntaxTree(startState) !== syntaxTree(state))
        this.decorations = decorate(view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

// The next line starts under this one's first key, or further in if this one opens a block.
export function newLine(view) {
  const { from } = view.state.selection.main;
  const before = view.state.sliceDoc(view.state.doc.lineAt(from).from, from);
  const lead = before.match(LEAD)[0].length + (/^[ -]*[^\s:]+:( [>|]-?)? *$/.test(before) ? 2 : 0);
  view.dispatch(view.state.replaceSelection(`\n${" ".repeat(lead)}`), { scrollIntoView: true, userEvent: "input" });
  return true;
}
