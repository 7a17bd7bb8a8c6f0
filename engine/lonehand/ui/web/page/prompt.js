// The menu or the field at the foot of the story, and the keys that work on it.

import { inSight, isBelow, readOn } from "./sight.js";
import { element, side, spans } from "./typeset.js";

const LONGEST_HINT_BESIDE = 44;
const STEPS = { ArrowDown: 1, ArrowUp: -1 };
// Of the height in sight.
const ARROW_SCROLL = 0.25;

const copy = (id) => document.getElementById(id).content.cloneNode(true);

// The second click of a double one would land on the next menu.
export const once = (action) => (event) => event.detail > 1 || action();

export class Field {
  constructor({ question, draft = "" }, enter, cancel) {
    this.view = copy("field");
    this.cancel = cancel;
    this.input = this.view.querySelector("input");
    this.label = this.view.querySelector("label");
    this.label.textContent = question;
    this.input.value = draft;
    this.last = this.input;
    this.view.querySelector(".cancel").hidden = !cancel;
    this.view.querySelector(".cancel").onclick = cancel;
    this.view.querySelector("form").onsubmit = (event) => {
      event.preventDefault();
      enter(this.input.value);
    };
  }

  // A phone's keyboard would rise over text that is yet to be read.
  focus() {
    (matchMedia("(pointer: coarse)").matches ? this.label : this.input).focus({ preventScroll: true });
  }

  press(event) {
    if (event.key === "Enter" && event.target === this.input && !inSight(this.input)) readOn(this.input);
    else if (event.key === "Escape" && this.cancel) this.cancel();
    else return false;
    return true;
  }
}

export class Menu {
  // `pick` and `narrate` are given an entry and its place.
  constructor({ question, entries, usual, sides, keys }, pick, narrate) {
    this.view = copy("menu");
    this.narrateKeys = keys.narrate;
    this.buttons = [];
    this.at = 0;
    this.digits = "";
    if (question) this.view.querySelector(".question").textContent = question;
    this.view.querySelector(".sides").append(...sides.map(side));
    this.view.querySelector(".sides").hidden = !sides.length;
    const list = this.view.querySelector(".entries");
    list.classList.toggle("stacked", entries.some(({ hint }) => hint.length > LONGEST_HINT_BESIDE));
    entries.forEach((entry, place) => {
      const button = this.button(entry, () => pick(entry, place));
      const item = list.appendChild(element("li", "", button));
      if (place === usual) this.at = entry.number - 1;
      if (entry.narration) {
        item.append(copy("narrate"));
        item.lastElementChild.title = entry.narration;
        item.lastElementChild.onclick = () => narrate(entry, place);
      }
    });
    this.buttons[this.at].classList.add("pointed");
    this.last = list.lastElementChild;
  }

  button({ number, spans: label, hint, tone }, pick) {
    const words = element("span", "words", element("span", "label", ...spans(label)));
    if (hint) words.append(" ", element("span", `hint ${tone}`, hint));
    words.dir = "auto";
    const button = element("button", "entry", element("span", "number", `${number ?? "×"}`), " ", words);
    button.disabled = number === null;
    if (!button.disabled) {
      this.buttons.push(button);
      button.onclick = once(pick);
      button.onfocus = () => this.point(number - 1);
    }
    return button;
  }

  point(at) {
    this.at = at;
    this.buttons.forEach((button, place) => button.classList.toggle("pointed", place === at));
  }

  focus() {
    this.buttons[this.at].focus({ preventScroll: true });
  }

  // True if the key meant something here. No key picks an entry that is out of sight: it reads on instead.
  press({ key, target }) {
    const { buttons } = this;
    const pointed = buttons[this.at];
    const narrate = pointed.nextElementSibling;
    const elsewhere = target !== pointed && target.closest("button, a");
    if (/^[0-9]$/.test(key)) {
      this.digit(key);
    } else if (key === "ArrowDown" && isBelow(pointed)) {
      readOn(pointed, ARROW_SCROLL);
    } else if ((key === "Enter" || key === " ") && !elsewhere && !inSight(pointed)) {
      readOn(pointed);
    } else if (key in STEPS) {
      this.digits = "";
      buttons[(this.at + STEPS[key] + buttons.length) % buttons.length].focus();
    } else if (key === "Enter" && !elsewhere) {
      pointed.click();
    } else if (narrate && this.narrateKeys.includes(key)) {
      narrate.click();
    } else {
      return false;
    }
    return true;
  }

  // A digit picks at once, unless a longer number begins with it: then Enter does.
  digit(key) {
    this.digits = [this.digits + key, key].find((digits) => this.buttons[digits - 1]) ?? "";
    const button = this.buttons[this.digits - 1];
    if (!button) return;
    button.focus({ preventScroll: true });
    if (this.digits * 10 <= this.buttons.length) return;
    if (inSight(button)) button.click();
    else readOn(button);
  }
}
