// The menu or the field at the foot of the story, and the keys that work on it.

import { element, side, spans } from "./typeset.js";

const LONGEST_HINT_BESIDE = 44;
const STEPS = { ArrowDown: 1, ArrowUp: -1 };

const copy = (id) => document.getElementById(id).content.cloneNode(true);

// The second click of a double one would land on the next menu.
export const once = (action) => (event) => event.detail > 1 || action();

export class Field {
  constructor(question, enter, cancel) {
    this.view = copy("field");
    this.cancel = cancel;
    this.input = this.view.querySelector("input");
    this.label = this.view.querySelector("label");
    this.label.textContent = question;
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
    if (event.key !== "Escape" || !this.cancel) return false;
    this.cancel();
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

  // True if the key meant something here.
  press({ key, target }) {
    const { buttons } = this;
    const narrate = buttons[this.at].nextElementSibling;
    if (/^[0-9]$/.test(key)) {
      this.digit(key);
    } else if (key in STEPS) {
      this.digits = "";
      buttons[(this.at + STEPS[key] + buttons.length) % buttons.length].focus();
    } else if (key === "Enter" && !target.closest("button, a")) {
      buttons[this.at].click();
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
    button?.focus();
    if (this.digits * 10 > this.buttons.length) button.click();
  }
}
