// The places that the player has found, drawn as a map. It is a menu whose entries stand on a grid.

import { Menu } from "./prompt.js";
import { element, isolated } from "./typeset.js";

const NARROWEST_CELL = 112;
// Cells for each place. Those left empty let the lines pass.
const ROOM = 1.5;
// In squared cells: the longest line that passes no other place, and what a longer one costs besides.
const ADJACENT = 2;
const FAR = 6;
const STEPS = 100_000;
const HEAT = 25;
// How far a long line bows out, of its length, so that it lies on no other.
const BOW = 0.3;
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

const drawn = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
const apart = ([x, y], [u, v]) => (x - u) ** 2 + (y - v) ** 2;

// The [column, row] of each place, by simulated annealing. The same places always get the same cells.
function arrange(neighbours, columns) {
  const rows = Math.ceil((neighbours.length * ROOM) / columns) + 1;
  const cells = Array.from({ length: rows * columns }, (_, at) => [at % columns, Math.floor(at / columns)]);
  const cellOf = neighbours.map((_, place) => place);
  const holders = [...cellOf];
  const length = (from, to) => {
    const squared = apart(cells[from], cells[to]);
    return squared > ADJACENT ? squared + FAR : squared;
  };
  const cost = (place) => (neighbours[place] ?? []).reduce((sum, other) => sum + length(cellOf[place], cellOf[other]), 0);
  const swap = (one, other) => {
    [holders[one], holders[other]] = [holders[other], holders[one]];
    for (const cell of [one, other]) if (holders[cell] !== undefined) cellOf[holders[cell]] = cell;
  };
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  for (let step = 0; step < STEPS; step++) {
    const [one, other] = [cellOf[step % cellOf.length], Math.floor(random() * cells.length)];
    const both = () => cost(holders[one]) + cost(holders[other]);
    const before = both();
    swap(one, other);
    if (both() - before > -Math.log(random()) * HEAT * (1 - step / STEPS) ** 3) swap(one, other);
  }
  // The first place comes nearer the top than the foot, and no row is left empty.
  const used = [...new Set(cellOf.map((cell) => cells[cell][1]))].sort((a, b) => a - b);
  if (used.indexOf(cells[cellOf[0]][1]) * 2 >= used.length) used.reverse();
  return cellOf.map((cell) => [cells[cell][0], used.indexOf(cells[cell][1])]);
}

export class Chart extends Menu {
  constructor(prompt, pick) {
    super(prompt, pick);
    const { entries, chart } = prompt;
    this.links = chart.links;
    this.list = this.view.querySelector(".entries");
    this.neighbours = entries.map((_, place) => [
      ...new Set(this.links.filter((link) => link.includes(place)).map(([from, to]) => from + to - place)),
    ]);
    this.lines = drawn("svg");
    this.lines.setAttribute("aria-hidden", "true");
    const sheet = element("div", "chart");
    this.list.replaceWith(sheet);
    sheet.append(this.lines, this.list);
    // A screen reader is told what the lines show.
    const name = (place) => entries[place].spans.map(([text]) => text).join("");
    this.buttons.forEach((button, place) => {
      const onward = this.links.filter(([from]) => from === place).map(([, to]) => name(to));
      if (onward.length) button.append(element("span", "unseen", ...isolated(` Leads to: ${onward.join("; ")}.`)));
    });
    this.buttons[chart.here]?.setAttribute("aria-current", "location");
    this.point(chart.here ?? 0);
    this.last = this.buttons[this.at];
  }

  fit() {
    const columns = Math.max(2, Math.floor(this.list.clientWidth / NARROWEST_CELL));
    if (columns !== this.columns) this.spots = arrange(this.neighbours, (this.columns = columns));
    this.list.style.setProperty("--columns", columns);
    this.spots.forEach(([column, row], place) => (this.list.children[place].style.gridArea = `${row + 1} / ${column + 1}`));
    const middle = (place) => {
      const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = this.list.children[place];
      return [offsetLeft + offsetWidth / 2, offsetTop + offsetHeight / 2];
    };
    const pairs = this.neighbours.flatMap((others, from) => others.filter((to) => to > from).map((to) => [from, to]));
    this.paths = pairs.map((ends) => {
      const path = drawn("path");
      const [[x, y], [u, v]] = ends.map(middle);
      const far = apart(this.spots[ends[0]], this.spots[ends[1]]) > ADJACENT;
      const bow = far ? BOW : 0;
      path.setAttribute("d", `M${x},${y}Q${(x + u) / 2 + (v - y) * bow},${(y + v) / 2 + (x - u) * bow} ${u},${v}`);
      path.classList.toggle("far", far);
      return { path, ends };
    });
    this.lines.replaceChildren(...this.paths.map(({ path }) => path));
    this.point(this.at);
  }

  point(at) {
    super.point(at);
    for (const { path, ends } of this.paths ?? []) path.classList.toggle("lit", ends.includes(at));
  }

  focus() {
    this.fit();
    super.focus();
  }

  // An arrow goes to the nearest place on that side.
  press(event) {
    if (!(event.key in ARROWS)) return super.press(event);
    const [[right, down], [x, y]] = [ARROWS[event.key], this.spots[this.at]];
    const distances = this.spots.map(([column, row]) => {
      const along = (column - x) * right + (row - y) * down;
      return along > 0 ? along + 2 * Math.abs((column - x) * down + (row - y) * right) : Infinity;
    });
    const nearest = Math.min(...distances);
    this.digits = "";
    if (nearest < Infinity) this.buttons[distances.indexOf(nearest)].focus();
    return true;
  }
}
