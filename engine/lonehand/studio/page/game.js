// The game beside the text. `frame.js` draws it, and `practice.py` plays it.
//
// `games` hears `state` whenever `state` or `scenes` is new.

import { keymap } from "@codemirror/view";
import { book } from "./book.js";
import { attempt, element, fill, notice, onPress, oneAtATime, part } from "./dom.js";
import { cursorLine, extras, goTo, shown } from "./editor.js";
import { isPlaythrough } from "./files.js";
import { outline } from "./language.js";
import { onF6, showPane } from "./panes.js";
import { setFirstMistakes } from "./problems.js";
import { desk, Died, language } from "./workers.js";

const frame = part("frame");

export const games = new EventTarget();
export let state = null;
// Each with its place. While there are errors, these are newer than the state's.
export let scenes = [];
let afresh = true;
// An answer is on its way, so the menu that is shown may no longer be the one that the game stands at.
let busy = 0;

const studio = {
  answer: attempt((how, given) => busy || move("answer", how, ...given)),
  locate: attempt(async (words, page) => goTo(await desk.call("play", "locate", words, page))),
  press: onF6,
};
const loaded = new Promise((resolve) =>
  frame.contentWindow.join ? resolve() : frame.addEventListener("load", resolve),
);
const drawing = loaded.then(() => frame.contentWindow.join(studio));

async function show(coming, edited = false) {
  const { id } = book.record;
  busy++;
  const [next, draw] = await Promise.all([coming, drawing]).finally(() => busy--);
  if (id !== book.record.id) return;
  if (edited) part("stale").hidden = !next.errors;
  // The language server is the slower to start.
  if (edited && !language.ready) setFirstMistakes(next.errors ?? []);
  frame.classList.toggle("empty", Boolean(next.errors) && !state);
  if (next.errors) return void listScenes().catch(() => {});
  const same = edited && next.scene === state?.scene;
  state = next;
  if (part("stale").hidden) scenes = state.scenes;
  draw(state, same);
  showControls();
  if (state.title !== book.record.title) book.amend({ title: state.title });
  games.dispatchEvent(new Event("state"));
}

async function listScenes() {
  const [found, titles] = [await outline(), new Map(scenes.map(({ id, title }) => [id, title]))];
  if (part("stale").hidden || !found.length) return;
  scenes = found.map((scene) => ({ ...scene, title: titles.get(scene.id) }));
  games.dispatchEvent(new Event("state"));
}

export const goToScene = (wanted) => goTo(scenes.find(({ id }) => id === wanted) ?? {});

const move = (...call) => show(desk.call("play", ...call));

const takeUp = oneAtATime(async () => {
  const coming = desk.call("take_up", book.root, afresh, state?.scene ?? "");
  afresh = false;
  await show(coming, true).catch((error) => {
    if (error instanceof Died) return;
    afresh = true;
    notice("game", error.message, { bad: true });
  });
});

function showControls() {
  const starts = state.scenes.map(({ id }) => new Option(`From ${id}`, id));
  fill(part("from"), [new Option("From the start", ""), ...starts]);
  fill(
    part("hero"),
    state.heroes.map((name) => new Option(name)),
  );
  part("hero").hidden = state.heroes.length < 2;
  for (const [id, value] of Object.entries({ from: state.from, hero: state.hero, force: state.forced }))
    part(id).value = value;
  showValues();
}

function valueRow({ name, item, value, min, max, texts }) {
  const type = { boolean: "checkbox", number: "number" }[typeof value] ?? "text";
  const control = texts.length
    ? element("select", {}, ...texts.map((text) => new Option(text)))
    : element("input", { type, min: min ?? "", max: max ?? "" });
  const set = () => move("set_value", name, type === "checkbox" ? control.checked : control.value).finally(showValues);
  control.onchange = attempt(set);
  return element(
    "label",
    {},
    element("span", { title: item ?? "" }, name, item && element("small", {}, " item")),
    control,
  );
}

function showValues() {
  const values = part("values");
  if (values.hidden || !state) return;
  fill(
    values,
    state.values.length ? state.values.map(valueRow) : [element("p", {}, "This story has no variables or items yet.")],
  );
  state.values.forEach(({ value }, at) =>
    Object.assign(values.children[at].lastChild, typeof value === "boolean" ? { checked: value } : { value }),
  );
}

const start = (scene) => move("start", scene, part("hero").value);

// A way that the proof has found.
export const follow = attempt(async (way) => {
  showPane("play");
  await move("follow", way);
  frame.contentDocument.querySelector("main").scrollTo({ top: 1e9 });
});

const playHere = attempt(async () => {
  await takeUp();
  const above = scenes.filter(({ file, line }) => file === shown && line <= cursorLine());
  showPane("play");
  frame.focus();
  await start(above.at(-1)?.id ?? "");
});

extras.push(() => keymap.of([{ key: "Mod-Enter", run: () => Boolean(playHere()) }]));
onPress("play-here", playHere);
onPress("restart", () => start(part("from").value));
part("from").onchange = part("hero").onchange = attempt(() => start(part("from").value));
part("force").onchange = attempt(() => desk.call("play", "force", part("force").value));
onPress("to-text", () => goToScene(state?.scene));
onPress("show-values", () => {
  part("show-values").ariaExpanded = !part("values").toggleAttribute("hidden");
  showValues();
});
onPress("record", async () => {
  const { file, text } = await desk.call("play", "playthrough");
  book.write(file, text, text.length);
  showPane("tests");
  part("tab-tests").focus();
});

book.on("open", () => {
  [state, scenes, afresh] = [null, [], true];
  // Until its first game, it says that it is loading.
  frame.classList.toggle("empty", desk.ready === true);
  games.dispatchEvent(new Event("state"));
});
book.on("change", (paths) => (afresh || !paths.every(isPlaythrough)) && takeUp());
desk.onRestart = () => book.record && takeUp();
