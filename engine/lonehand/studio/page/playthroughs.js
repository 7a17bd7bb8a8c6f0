// The book's playthroughs, played again after each edit.

import { book } from "./book.js";
import { button, element, part } from "./dom.js";
import { goTo } from "./editor.js";
import { examine } from "./jobs.js";
import { Refused } from "./workers.js";

function row({ file, line, hero, failure }) {
  const label = [element("b", {}, failure ? "Fails " : "Passes "), file, hero && `, as ${hero}`];
  const why = failure && element("pre", {}, failure);
  return element(
    "li",
    { className: failure ? "error" : "passed" },
    button(label, () => goTo({ file, line }), "row"),
    why,
  );
}

function score(text, className) {
  Object.assign(part("score"), { textContent: text, className });
}

async function test() {
  part("results").ariaBusy = true;
  try {
    const results = await examine("test", [book.root]);
    const failed = results.filter(({ failure }) => failure);
    part("results").replaceChildren(...[...failed, ...results.filter(({ failure }) => !failure)].map(row));
    score(
      failed.length ? `${failed.length} fail` : results.length ? `${results.length} pass` : "",
      failed.length ? "bad" : "good",
    );
  } catch (error) {
    const why = error instanceof Refused ? "They will be played once the errors are mended." : error.message;
    part("results").replaceChildren(element("li", { className: "none" }, why));
    score("", "");
  }
  part("results").ariaBusy = false;
}

book.on("change", test);
