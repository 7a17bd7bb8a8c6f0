// What of the page can be seen between the running head and the bar, and how to bring more into sight.

// Of the height in sight. What is left over lets the eye find its place.
const SCREENFUL = 0.85;
// Of an element's height: its padding may be hidden.
const SLACK = 0.2;

const [head, foot] = ["head", "foot"].map((id) => document.getElementById(id));

export const box = (element) => element.getBoundingClientRect();

export function view() {
  const [top, bottom] = [Math.max(0, box(head).bottom), Math.min(innerHeight, box(foot).top)];
  return { top, bottom, height: bottom - top };
}

// One that is taller than the view needs only to fill most of it.
export function inSight(element) {
  const [seen, { top, bottom, height }] = [view(), box(element)];
  return Math.min(bottom, seen.bottom) - Math.max(top, seen.top) >= Math.min(height, seen.height) * (1 - SLACK);
}

export const isBelow = (element) => !inSight(element) && box(element).bottom > view().bottom;

// Going down, it passes over no line that is yet to be read.
export function readOn(toward, share = SCREENFUL) {
  if (isBelow(toward)) scrollBy(0, view().height * share);
  else toward.scrollIntoView({ block: "nearest" });
}
