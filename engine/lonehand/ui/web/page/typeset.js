// How lines and gauges look. Text only ever becomes a text node, so none of it is read as markup.

import { pictureAddress } from "./pictures.js";

const LINE_TAGS = { banner: "h2", title: "h3", ending: "h3", heading: "h3" };
const SPAN_TAGS = { em: "em", strong: "strong", "strong em": "strong" };
const MOST_PIPS = 12;
const PICTURE = /^data:image\/(png|jpeg|webp|svg\+xml);base64,/;

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

let names = null;

// Each of these, wherever it stands as a whole word, keeps its direction of writing from the words round it.
export function isolate(all) {
  const either = all.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replaceAll(" ", "\\s")).join("|");
  names = all.length ? new RegExp(`(^|[^\\p{L}\\p{M}])(${either})(?![\\p{L}\\p{M}])`, "u") : null;
}

export function isolated(text) {
  const pieces = names ? text.split(names) : [text];
  return pieces.map((piece, index) => (index % 3 === 2 ? element("bdi", "", piece) : piece)).filter(Boolean);
}

export function spans(parts) {
  const styled = (text, style) => element(SPAN_TAGS[style] ?? "span", style, ...isolated(text));
  return parts.flatMap(([text, style]) => (style ? styled(text, style) : isolated(text)));
}

// Without `pictures`, as in the journal, their words stand for them.
export function passage(blocks, pictures) {
  const draw = (each) => (each.kind === "meter" ? meter(each) : pictures && each.picture ? framed(each) : line(each));
  const block = (lines) => element("div", "block", ...lines.map(draw));
  return element("div", "passage", ...blocks.map(block));
}

function line({ kind, spans: parts }) {
  const made = element(LINE_TAGS[kind] ?? "p", kind, ...spans(parts));
  made.dir = "auto";
  return made;
}

// Its words say it all, so a screen reader is spared the bar.
function meter({ spans: [[name], between, opposite], picture: share }) {
  const labels = [element("bdi", "", name)];
  if (opposite) labels.push(element("span", "unseen", between[0]), element("bdi", "", opposite[0]));
  const filled = element("i");
  filled.style.width = `${share}%`;
  const bar = element("span", "bar", filled);
  bar.setAttribute("aria-hidden", "true");
  return element("p", opposite ? "meter opposed" : "meter", ...labels, bar);
}

// A picture is only ever an <img> of a data: URI, in which an SVG runs nothing and fetches nothing.
function framed(described) {
  const frame = element("div", "frame");
  const image = new Image();
  const describe = () => frame.replaceChildren(line(described));
  image.alt = described.spans.map(([text]) => text).join("");
  image.addEventListener("load", () => frame.replaceChildren(image));
  image.addEventListener("error", describe);
  describe();
  pictureAddress(described.picture).then((address) => PICTURE.test(address) && (image.src = address), describe);
  return frame;
}

// The eye gets pips and figures, and a screen reader the same in words.
export function gauge(tag, { label, value, most, style, meter, text }) {
  if (value === null) return element(tag, `gauge ${style}`, ...isolated(text));
  const pip = (_, index) => element("i", index < value ? "full" : "");
  const pips = meter && most <= MOST_PIPS ? [element("span", "pips", ...Array.from({ length: most }, pip))] : [];
  const figures = element("b", "", most === null ? `${value}` : `${value}/${most}`);
  const drawn = element("span", "drawn", element("bdi", "", label), ...pips, figures);
  drawn.setAttribute("aria-hidden", "true");
  return element(tag, `gauge ${style}`, drawn, element("span", "unseen", text));
}

export function side({ name, gauge: standing, note }) {
  const named = element("strong", "", ...isolated(name));
  return element("li", "", named, gauge("span", standing), element("span", "note", ...isolated(note)));
}
