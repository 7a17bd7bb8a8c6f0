// The tabs beside the text, and F6, which goes round the parts of the page.

import { part, rove } from "./dom.js";
import { view } from "./editor.js";

const list = document.querySelector("[role=tablist]");
const tabs = [...list.children];

// A pane hears `shown` when it comes to the front.
export function showPane(id) {
  for (const tab of tabs) {
    const pane = part(tab.getAttribute("aria-controls"));
    pane.hidden = pane.id !== id;
    tab.ariaSelected = !pane.hidden;
    tab.tabIndex = pane.hidden ? -1 : 0;
  }
  part(id).dispatchEvent(new Event("shown"));
}

export function onF6(event) {
  if (event.key !== "F6") return;
  event.preventDefault();
  const stops = [
    ["top", part("books")],
    ["contents", part("contents").offsetParent && part("find")],
    ["editors", view()],
    ["checks", part("problems").querySelector("button")],
    ["side", list.querySelector("[aria-selected=true]")],
  ].filter(([, target]) => target);
  const at = stops.findIndex(([id]) => part(id).contains(document.activeElement));
  stops.at((at + (event.shiftKey ? -1 : 1)) % stops.length)[1].focus();
}

for (const tab of tabs) tab.onclick = () => showPane(tab.getAttribute("aria-controls"));
rove(list, "ArrowLeft", "ArrowRight", (tab) => tab.click());
addEventListener("keydown", onF6);
showPane("play");
