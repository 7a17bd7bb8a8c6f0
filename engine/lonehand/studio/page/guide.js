// Lonehand's own manual, beside the text.

import { marked } from "marked";
import { attempt, element, part } from "./dom.js";
import { rebuilt } from "./markup.js";

const [chapter, text] = [part("chapter"), part("guide-text")];

let pages;

const anchorOf = (heading) =>
  heading.textContent
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

// One to a page that is not in the guide is just its words.
function link(address, children) {
  if (address.startsWith("https://"))
    return element("a", { href: address, target: "_blank", rel: "noreferrer" }, ...children);
  const [, name = chapter.value, anchor] = address.match(/^(?:([\w-]+)\.md)?(?:#(.*))?$/) ?? [, ""];
  const follow = (event) => {
    event.preventDefault();
    show(name, anchor);
    text.focus();
  };
  return Object.hasOwn(pages, name) ? element("a", { href: address, onclick: follow }, ...children) : children;
}

function show(name, anchor) {
  chapter.value = name;
  // The page's own title is its one first-level heading.
  text.replaceChildren(
    ...rebuilt(
      marked.parse(pages[name]).replace(/(<\/?h)([1-3])/g, (_, tag, level) => tag + (+level + 1)),
      link,
    ),
  );
  for (const cell of text.querySelectorAll("th:empty")) cell.replaceWith(element("td"));
  text.scrollTop = 0;
  [...text.querySelectorAll("h2, h3, h4")].find((heading) => anchorOf(heading) === anchor)?.scrollIntoView();
}

async function load() {
  if (pages) return;
  pages = await (await fetch(new URL("guide.json", import.meta.url))).json();
  chapter.replaceChildren(...Object.entries(pages).map(([name, page]) => new Option(page.match(/^# (.*)/)[1], name)));
  show(chapter.value);
}

chapter.onchange = () => show(chapter.value);
part("guide").addEventListener("shown", attempt(load));
