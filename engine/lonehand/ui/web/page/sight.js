// What of the story can be seen, and how to bring more into sight.

// Of the height in sight. What is left over lets the eye find its place.
const SCREENFUL = 0.85;
// Of an element's height: its padding may be hidden.
const SLACK = 0.2;

// The window itself never scrolls: in a frame with scrolling="no", as on itch.io, it could not.
export const scroller = document.querySelector("main");

export const box = (element) => element.getBoundingClientRect();

// One that is taller than the view needs only to fill most of it.
export function inSight(element) {
  const [seen, { top, bottom, height }] = [box(scroller), box(element)];
  return Math.min(bottom, seen.bottom) - Math.max(top, seen.top) >= Math.min(height, seen.height) * (1 - SLACK);
}

export const isBelow = (element) => !inSight(element) && box(element).bottom > box(scroller).bottom;

export function turnPage(direction, share = SCREENFUL) {
  scroller.scrollBy(0, direction * box(scroller).height * share);
}

// Going down, it passes over no line that is yet to be read.
export function readOn(toward, share) {
  if (isBelow(toward)) turnPage(1, share);
  else toward.scrollIntoView({ block: "nearest" });
}
