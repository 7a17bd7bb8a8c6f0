// Draws each page that Python gives (see tab.py), and hands it the player's answers.

import { base64Of } from "./browser.js";
import { Field, Menu, once } from "./prompt.js";
import { box, isBelow, readOn, view } from "./sight.js";
import { element, gauge, passage } from "./typeset.js";

// Older ones are in the journal.
const MOST_PASSAGES = 40;

const part = (id) => document.getElementById(id);
const [story, rules, more, aside, upload] = ["story", "rules", "more", "aside", "upload"].map(part);

let tab, prompt, asking;

export function play(opened) {
  tab = opened;
  addEventListener("keydown", press);
  addEventListener("beforeunload", (event) => part("unsaved").textContent && event.preventDefault());
  addEventListener("scroll", markMore);
  addEventListener("resize", markMore);
  more.onclick = () => {
    readOn(lastToRead());
    asking.focus();
  };
  aside.onclick = (event) => event.target === aside && aside.close();
  aside.onclose = () => asking?.focus();
  upload.onchange = async () => {
    const [file] = upload.files;
    const asked = prompt;
    if (!file) return;
    const base64 = await base64Of(file.slice(0, tab.most_bytes + 1));
    upload.value = "";
    if (prompt === asked) answer("upload", base64, file.name);
  };
  answer("enter");
}

function answer(how, ...given) {
  try {
    show(JSON.parse(tab[how](...given)));
  } catch (error) {
    console.error(error);
    stop();
  }
}

function stop() {
  prompt = asking = null;
  part("prompt").replaceChildren();
  part("commands").replaceChildren();
  part("stopped").hidden = false;
  markMore();
}

function show(page) {
  // An alert is read out whenever it is written.
  if (part("unsaved").textContent !== page.unsaved) part("unsaved").textContent = page.unsaved;
  const text = passage(page.blocks);
  if (page.place === "aside") return openAside(text, page.from_end);
  if (page.place !== "below") {
    story.replaceChildren();
    document.body.dataset.place = page.place;
  }
  story.append(text);
  if (story.children.length > MOST_PASSAGES) story.firstElementChild.remove();
  prompt = page.prompt;
  if (!prompt) return stop();
  part("commands").replaceChildren(...prompt.commands.map(commandButton));
  part("bar").replaceChildren(...prompt.bar.map((each) => gauge("li", each)));
  part("bar").hidden = !prompt.bar.length;
  ask(prompt.entries ? menu() : new Field(prompt, (typed) => answer("write", typed)));
  makeRoom(text);
  // The first new line comes to the top, or as near as the foot of the page allows.
  if (page.place === "below") scrollBy({ top: box(text).top - part("head").offsetHeight });
  else scrollTo({ top: page.from_end ? promptShown() : 0, behavior: "instant" });
  markMore();
}

// How far down the page the whole prompt comes into sight or, if it is too tall, the start of it.
function promptShown() {
  const below = box(asking.last).bottom - view().bottom;
  return scrollY + Math.min(below, box(part("prompt")).top - part("head").offsetHeight);
}

// Where the story leaves room for the choices, and only rules would push them out of sight, those go under them.
function makeRoom(text) {
  const blocks = [...text.children];
  const tips = blocks.slice(blocks.findLastIndex((block) => !block.querySelector(".tip")) + 1);
  const fold = box(text).top + view().height;
  const crowded = tips.length && box(tips[0]).top < fold && box(asking.last).bottom > fold;
  rules.replaceChildren(...(crowded ? tips : []));
}

const lastToRead = () => rules.lastElementChild ?? asking.last;

function markMore() {
  more.hidden = !asking || !isBelow(lastToRead());
}

function ask(way) {
  asking = way;
  part("prompt").replaceChildren(way.view);
  way.focus();
  markMore();
}

function menu() {
  const pick = (entry, place) => (entry.upload ? upload.click() : answer("pick", place, ""));
  const narrate = (entry, place) => {
    const back = () => ask(menu());
    ask(new Field({ question: entry.narration }, (typed) => answer("pick", place, typed), back));
  };
  return new Menu(prompt, pick, narrate);
}

function commandButton({ name, label }) {
  const button = element("button", "", label);
  button.setAttribute("aria-keyshortcuts", prompt.keys[name][0].replace("escape", "Escape"));
  button.onclick = name === "undo" ? () => answer("command", name) : once(() => answer("command", name));
  return button;
}

function openAside(text, fromEnd) {
  const leaf = aside.querySelector(".leaf");
  text.querySelector(".banner").id = "aside-name";
  leaf.replaceChildren(text);
  aside.showModal();
  leaf.scrollTop = fromEnd ? leaf.scrollHeight : 0;
}

function press(event) {
  if (!prompt || aside.open || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const typing = asking instanceof Field && event.key !== "Escape";
  const key = event.key.replace("Escape", "escape");
  const command = prompt.commands.find(({ name }) => !typing && prompt.keys[name].includes(key));
  // A key that is held down must not run on through the story.
  if (event.repeat && (command || event.key === "Enter" || (!typing && /^[0-9 ]$/.test(key)))) {
    event.preventDefault();
  } else if (asking.press(event)) {
    event.preventDefault();
  } else if (command) {
    event.preventDefault();
    answer("command", command.name);
  }
}
