// The map, with the game's scene marked, and the heat and the report of first play.

import { book } from "./book.js";
import { ask, element, onPress, part } from "./dom.js";
import { games, goToScene, state } from "./game.js";
import { drop, examine } from "./jobs.js";
import { Refused } from "./workers.js";

const MARGIN = 30;
const ZOOM = 1.4;
// The scales at which a map may open. A large one is shown in part, so that it can be read.
const [LEGIBLE, LARGEST] = [0.75, 1.5];
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const sheet = part("sheet");
const svg = sheet.firstElementChild;

let [drawn, scale, stale] = [null, null, true];

const boxes = () => [...svg.querySelectorAll("[data-scene]")];
const say = (text) => (part("map-news").textContent = text);
const whole = () =>
  Math.min(sheet.clientWidth / (drawn.width + 2 * MARGIN), sheet.clientHeight / (drawn.height + 2 * MARGIN), LARGEST);
const centre = (box) => box?.scrollIntoView({ block: "center", inline: "center" });

// The middle of what is in sight stays there.
function zoom(to) {
  if (!drawn) return;
  const [x, y] = [
    (sheet.scrollLeft + sheet.clientWidth / 2) / sheet.scrollWidth,
    (sheet.scrollTop + sheet.clientHeight / 2) / sheet.scrollHeight,
  ];
  scale = Math.max(whole() / 2, Math.min(to, 2 * LARGEST));
  svg.setAttribute("width", Math.floor((drawn.width + 2 * MARGIN) * scale));
  svg.setAttribute("height", Math.floor((drawn.height + 2 * MARGIN) * scale));
  sheet.scrollTo(x * sheet.scrollWidth - sheet.clientWidth / 2, y * sheet.scrollHeight - sheet.clientHeight / 2);
}

// The ways into and out of one scene stand out, however tangled the map.
function markWays(scene = state?.scene) {
  for (const way of svg.querySelectorAll(".way"))
    way.classList.toggle("near", Object.values(way.dataset).includes(scene));
}

function markScene() {
  markWays();
  const here = boxes().find((box) => box.dataset.scene === state?.scene) ?? boxes()[0];
  for (const box of boxes()) {
    box.setAttribute("aria-current", box.dataset.scene === state?.scene);
    box.setAttribute("tabindex", box === here ? 0 : -1);
  }
  return here;
}

async function draw(played) {
  stale = false;
  if (played || !drawn) say(played ? "Playing…" : "Drawing the map…");
  try {
    drawn = await examine("map", [book.root, played], ({ doing }) => say(`Playing. ${doing}…`));
  } catch (error) {
    return say(error instanceof Refused ? "The map will catch up once the errors are mended." : error.message);
  }
  say("");
  // Python has escaped all the author's words in these.
  svg.innerHTML = drawn.svg;
  part("legend").innerHTML = drawn.legend;
  part("report").hidden = !drawn.report;
  svg.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${drawn.width + 2 * MARGIN} ${drawn.height + 2 * MARGIN}`);
  for (const box of boxes()) box.setAttribute("role", "link");
  markScene();
  if (!part("map").hidden) fit();
}

function fit() {
  const first = scale === null;
  zoom(scale ?? Math.max(whole(), LEGIBLE));
  if (first) centre(markScene());
}

// The nearest that way, with a step aside counting double.
function neighbour(box, [dx, dy]) {
  const at = (each) => each.transform.baseVal[0].matrix;
  const distance = (other) => {
    const [x, y] = [at(other).e - at(box).e, at(other).f - at(box).f];
    return x * dx + y * dy > 1 ? x * dx + y * dy + 2 * Math.abs(x * dy + y * dx) : Infinity;
  };
  return boxes().reduce((best, other) => (distance(other) < distance(best) ? other : best), box);
}

const open = (box) => box && goToScene(box.dataset.scene);

for (const type of ["pointerover", "focusin"])
  sheet.addEventListener(type, ({ target }) => markWays(target.closest("[data-scene]")?.dataset.scene));
svg.onclick = ({ target }) => open(target.closest("[data-scene]"));
svg.onkeydown = (event) => {
  if (event.key === "Enter") open(event.target);
  else if (event.key in DIRECTIONS) neighbour(event.target, DIRECTIONS[event.key]).focus();
  else return;
  event.preventDefault();
};
sheet.onpointermove = ({ buttons, pointerType, movementX, movementY }) =>
  buttons === 1 && pointerType === "mouse" && sheet.scrollBy(-movementX, -movementY);
sheet.onwheel = (event) => event.ctrlKey && (event.preventDefault(), zoom(scale * ZOOM ** (-event.deltaY / 200)));

onPress("larger", () => zoom(scale * ZOOM));
onPress("smaller", () => zoom(scale / ZOOM));
onPress("whole", () => drawn && zoom(whole()));
onPress("here", () => (zoom(Math.max(scale, LEGIBLE)), centre(markScene())));
onPress("first-play", () => draw(true));
onPress("report", async () => {
  const frame = element("iframe", { title: "The report", sandbox: "" });
  frame.src = URL.createObjectURL(new Blob([drawn.report], { type: "text/html" }));
  await ask("First play", [frame], null, "wide");
  URL.revokeObjectURL(frame.src);
});

part("map").addEventListener("shown", () => {
  if (drawn) fit();
  centre(markScene());
  if (stale) draw(false);
});
games.addEventListener("state", markScene);
book.on("open", () => {
  [drawn, scale] = [null, null];
  svg.replaceChildren();
});
book.on("change", () => {
  stale = true;
  part("map").hidden ? drop("map") : draw(false);
});
