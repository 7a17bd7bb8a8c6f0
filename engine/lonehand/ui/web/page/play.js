// Draws each page that Python gives (see tab.py), and hands it the player's answers.

import { mark, onBack } from "./back.js";
import { askToPersist, base64Of, browser, framed } from "./browser.js";
import { Chart } from "./chart.js";
import { closePanel, onPanelClosed, openPanel, panel } from "./panel.js";
import { Field, Menu } from "./prompt.js";
import { box, isBelow, readOn, scroller, turnPage } from "./sight.js";
import { dropDoubleTaps } from "./taps.js";
import { element, gauge, isolate, isolated, passage } from "./typeset.js";

// Older ones are in the journal.
const MOST_PASSAGES = 40;
const PAGE_KEYS = { PageDown: 1, PageUp: -1 };

const part = (id) => document.getElementById(id);
const [story, rules, more, upload, keep] = ["story", "rules", "more", "upload", "keep"].map(part);
const kept = document.querySelector("#framed .said");

// Told while Python is still on its way.
part("framed").hidden = !browser.forgetful;

// `page` is the last that was no aside. `commands` are those on offer now.
let tab, page, asking, atRisk;
let commands = [];

export function play(opened) {
  tab = opened;
  addEventListener("keydown", press);
  addEventListener("beforeunload", (event) => (atRisk || inField()) && event.preventDefault());
  scroller.addEventListener("scroll", markMore);
  addEventListener("resize", () => {
    asking?.fit?.();
    markMore();
  });
  dropDoubleTaps(() => asking?.lasting && !panel.open);
  onBack(goBack);
  onPanelClosed(() => {
    asking?.focus();
    markHistory();
  });
  more.addEventListener("click", () => {
    readOn(lastToRead());
    asking.focus();
  });
  keep.addEventListener("click", () => download(kept));
  upload.addEventListener("change", async () => {
    const [file] = upload.files;
    const asked = page;
    if (!file) return;
    const base64 = await base64Of(file.slice(0, tab.most_bytes + 1));
    upload.value = "";
    if (page === asked) answer("upload", base64, file.name);
  });
  answer("enter");
}

function answer(how, ...given) {
  attempt(() => {
    const next = tab[how](...given);
    // The studio plays in a worker, and calls `show` once it has the page.
    if (!next) return;
    show(JSON.parse(next));
    markHistory(how === "command" ? panel.open : offers("back"));
  });
}

const inField = () => asking?.input?.value ?? "";
const obey = (name) => answer("command", name, inField());

function attempt(action) {
  try {
    action();
  } catch (error) {
    console.error(error);
    stop();
  }
}

const download = (said) => attempt(() => said.replaceChildren(...isolated(tab.keep())));

const offers = (wanted) => commands.some(({ name }) => name === wanted);
const markHistory = (onward) => mark(Boolean(asking) && (panel.open || page.layout !== "cover"), onward);

// Where there is no way back, as at an advancement, it does nothing.
function goBack() {
  const way = ["back", "hall", "cover"].find(offers);
  if (panel.open) closePanel();
  else if (way) obey(way);
  else if (page.at_door && commands.length) answer("enter");
}

function stop() {
  asking = null;
  withdrawCommands();
  part("prompt").replaceChildren();
  part("stopped").hidden = false;
  part("stopped").scrollIntoView({ block: "nearest" });
  markMore();
  markHistory();
}

export function show(next) {
  // An alert is read out whenever it is written.
  if (part("unsaved").textContent !== next.unsaved) part("unsaved").textContent = next.unsaved;
  // A browser that gives a frame no storage at all may still give a tab some.
  part("framed").hidden = !(browser.forgetful || (framed && next.unsaved));
  atRisk = next.at_risk;
  isolate(next.names);
  const text = passage(next.blocks, next.layout !== "aside");
  if (next.layout === "aside") return openPanel(text, next.from_end);
  page = next;
  document.documentElement.dataset.look = page.look;
  document.documentElement.toggleAttribute("data-book", page.book);
  keep.hidden = !page.keep;
  keep.replaceChildren(...isolated(page.keep ?? ""));
  kept.replaceChildren();
  if (page.layout !== "below") {
    story.replaceChildren();
    document.body.dataset.layout = page.layout;
  }
  for (const old of [...story.children]) if (page.undone.includes(Number(old.dataset.number))) old.remove();
  text.dataset.number = page.number;
  story.append(text);
  if (story.children.length > MOST_PASSAGES) story.firstElementChild.remove();
  if (!page.prompt) return stop();
  const { bar } = page.prompt;
  part("bar").replaceChildren(...bar.map((each) => gauge("li", each)));
  part("bar").hidden = !bar.length;
  if (page.in_story) askToPersist();
  if (page.pause) pause();
  else askPrompt();
  // It takes room from the story, which may fit without it.
  more.hidden = true;
  makeRoom(text);
  // The first new line comes to the top, or as near as the foot of the page allows.
  if (page.prompt.chart) asking.last.scrollIntoView({ block: "center", behavior: "instant" });
  else if (page.layout === "below") scroller.scrollBy({ top: box(text).top - box(scroller).top });
  else scroller.scrollTo({ top: page.from_end ? promptShown() : 0, behavior: "instant" });
  markMore();
}

// How far down the page the whole prompt comes into sight or, if it is too tall, the start of it.
function promptShown() {
  const { top, bottom } = box(scroller);
  return scroller.scrollTop + Math.min(box(asking.last).bottom - bottom, box(part("prompt")).top - top);
}

// Where the story leaves room for the choices, and only rules would push them out of sight, those go under them.
function makeRoom(text) {
  const blocks = [...text.children];
  const tips = blocks.slice(blocks.findLastIndex((block) => !block.querySelector(".tip")) + 1);
  const fold = box(text).top + box(scroller).height;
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

function askPrompt() {
  const { prompt } = page;
  offer(prompt.commands);
  ask(prompt.entries ? menu() : new Field(prompt, write, () => obey("back")));
}

function write(typed) {
  answer("write", typed);
  // It was a command, such as /sheet, and the field is still there.
  if (panel.open) asking.input.value = "";
}

// Its entries have no numbers, so that a digit too many stops here.
function pause() {
  const goOn = () => {
    askPrompt();
    scroller.scrollTo({ top: Math.max(scroller.scrollTop, promptShown()) });
  };
  const said = element("p", "notice");
  said.setAttribute("role", "status");
  withdrawCommands();
  const ending = { question: "", entries: page.pause, usual: 0, sides: [], marks: ["›", "↓"] };
  ask(new Menu(ending, (_, index) => (index ? download(said) : goOn())));
  part("prompt").append(said);
}

function menu() {
  return new (page.prompt.chart ? Chart : Menu)(page.prompt, (entry, index, variant) => {
    if (entry.upload) upload.click();
    else answer("pick", index, variant);
  });
}

function offer(all) {
  commands = all.filter(({ offered }) => offered);
  part("commands").replaceChildren(...all.filter(({ below }) => !below).map(commandButton));
  // Rewind is a button only for a player who is undoing already.
  const errands = commands.filter(({ name, below }) => below && (name !== "rewind" || page.undone.length));
  part("errands").replaceChildren(...errands.map(commandButton));
}

function withdrawCommands() {
  commands = [];
  part("errands").replaceChildren();
  for (const button of part("commands").children) button.disabled = true;
}

function commandButton({ name, label, offered }) {
  const button = element("button", "", label);
  button.disabled = !offered;
  const [key] = page.prompt.keys[name];
  button.setAttribute("aria-keyshortcuts", key.replace("escape", "Escape"));
  if (name === "undo") button.dataset.repeats = name;
  button.addEventListener("click", () => obey(name));
  return button;
}

function press(event) {
  if (!asking || panel.open || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const typing = asking instanceof Field;
  const key = event.key.replace("Escape", "escape");
  // In a field, Escape may go back a step, but never out of the adventure.
  const works = (name) => page.prompt.keys[name].includes(key) && (!typing || (name === "back" && key === "escape"));
  const command = commands.find(({ name }) => works(name));
  // A key that is held down must not run on through the story.
  if (event.repeat && (command || key === "Enter" || (!typing && /^[0-9 ]$/.test(key)))) {
    event.preventDefault();
  } else if (key in PAGE_KEYS) {
    event.preventDefault();
    turnPage(PAGE_KEYS[key]);
  } else if (asking.press(event)) {
    event.preventDefault();
  } else if (command) {
    event.preventDefault();
    obey(command.name);
  }
}
