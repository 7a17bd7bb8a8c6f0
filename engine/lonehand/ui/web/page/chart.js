// The places that the player has found, drawn as a map. It is a menu whose entries stand on a grid.

import { Menu } from "./prompt.js";
import { element, isolated } from "./typeset.js";

const NARROWEST_CELL = 112;
// Cells for each place. Those left empty let the lines pass.
const ROOM = 1.5;
// What it costs, in squared cells of length, for a line to run behind a place.
const HIDDEN = 6;
const MOST_ROUNDS = 8;
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

const drawn = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
const apart = ([x, y], [u, v]) => (x - u) ** 2 + (y - v) ** 2;

// The [column, row] of each place. Each takes its best cell in the order found, and then any swap that helps.
function arrange(neighbours, columns) {
  const rows = Math.ceil((neighbours.length * ROOM) / columns) + 1;
  const cells = Array.from({ length: rows * columns }, (_, at) => [at % columns, Math.floor(at / columns)]);
  const spots = [];
  const holders = new Map();
  const put = (place, cell) => {
    holders.set(cell, place);
    if (place !== undefined) spots[place] = cell;
  };
  const length = (from, to) => {
    const middle = cells[((from[1] + to[1]) / 2) * columns + (from[0] + to[0]) / 2];
    const behind = !((from[0] + to[0]) % 2 || (from[1] + to[1]) % 2) && holders.get(middle) !== undefined;
    return apart(from, to) + HIDDEN * behind;
  };
  const cost = (place) =>
    (neighbours[place] ?? []).reduce((sum, other) => sum + (spots[other] ? length(spots[place], spots[other]) : 0), 0);

  neighbours.forEach((_, place) => {
    const costAt = (cell) => {
      spots[place] = cell;
      return cost(place) + apart(cell, [(columns - 1) / 2, 0]) / cells.length;
    };
    const free = cells.filter((cell) => !holders.has(cell));
    put(place, free.reduce((best, cell) => (costAt(cell) < costAt(best) ? cell : best)));
  });
  for (let round = 0, moved = true; moved && round < MOST_ROUNDS; round++) {
    moved = false;
    neighbours.forEach((_, place) => {
      for (const cell of cells.filter((each) => apart(each, spots[place]) <= columns ** 2)) {
        const [home, other] = [spots[place], holders.get(cell)];
        const before = cost(place) + cost(other);
        put(other, home);
        put(place, cell);
        if (cost(place) + cost(other) < before) {
          moved = true;
        } else {
          put(other, cell);
          put(place, home);
        }
      }
    });
  }
  const used = [...new Set(spots.map(([, row]) => row))].sort((a, b) => a - b);
  return spots.map(([column, row]) => [column, used.indexOf(row)]);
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
    this.spots = arrange(this.neighbours, columns);
    this.list.style.setProperty("--columns", columns);
    this.spots.forEach(([column, row], place) => (this.list.children[place].style.gridArea = `${row + 1} / ${column + 1}`));
    const middle = (place) => {
      const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = this.list.children[place];
      return [offsetLeft + offsetWidth / 2, offsetTop + offsetHeight / 2];
    };
    const pairs = this.neighbours.flatMap((others, from) => others.filter((to) => to > from).map((to) => [from, to]));
    this.paths = pairs.map((ends) => {
      const path = drawn("path");
      path.setAttribute("d", `M${middle(ends[0])}L${middle(ends[1])}`);
      // It passes other places on the way.
      path.classList.toggle("far", apart(this.spots[ends[0]], this.spots[ends[1]]) > 2);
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
