// The menu or the field at the foot of the story, and the keys that work on it.

import { inSight, isBelow, readOn } from "./sight.js";
import { element, isolated, side, spans } from "./typeset.js";

const LONGEST_HINT_BESIDE = 44;
const OWN_WORDS_ROWS = 3;
const SPEND = "Spend fewer, to save them for later";
const STEPS = { ArrowDown: 1, ArrowUp: -1 };
const TURNS = { ArrowLeft: -1, ArrowRight: 1 };
// Of the height in sight.
const ARROW_SCROLL = 0.25;

// Safari's code for the Enter that confirms a composed word.
const COMPOSING = 229;

const copy = (id) => document.getElementById(id).content.cloneNode(true);

function wording({ spans: label, hint, tone, mark }) {
  const beside = hint ? [" ", element("span", `hint ${tone}`, ...isolated(hint))] : [];
  // The style sheet draws a mark, and a screen reader is given its words.
  const marked = mark ? [element("span", `mark ${mark.name}`, element("span", "unseen", ` (${mark.words})`))] : [];
  return [element("span", "", element("span", "label", ...spans(label)), ...marked), ...beside];
}

export class Field {
  constructor({ question, draft, own_words: ownWords }, enter, cancel) {
    this.view = copy("field");
    this.input = this.view.querySelector("textarea");
    this.label = this.view.querySelector("label");
    this.label.append(...isolated(question));
    this.input.value = draft;
    if (ownWords) this.input.rows = OWN_WORDS_ROWS;
    this.last = this.view.querySelector(".field");
    this.input.addEventListener("input", () => {
      this.fit();
      this.last.scrollIntoView({ block: "nearest", behavior: "instant" });
    });
    this.view.querySelector(".cancel").hidden = !ownWords;
    this.view.querySelector(".cancel").addEventListener("click", cancel);
    // No form, since a sandboxed frame may forbid its submission.
    this.enter = () => enter(this.input.value);
    this.view.querySelector(".go").addEventListener("click", this.enter);
  }

  // It grows with its words. Older browsers lack `field-sizing`.
  fit() {
    const { input } = this;
    input.style.height = "";
    input.style.height = `${input.scrollHeight + input.offsetHeight - input.clientHeight}px`;
  }

  // A phone's keyboard would rise over text that is yet to be read.
  focus() {
    this.fit();
    (matchMedia("(pointer: coarse)").matches ? this.label : this.input).focus({ preventScroll: true });
  }

  press(event) {
    const entering = event.key === "Enter" && event.target === this.input && event.keyCode !== COMPOSING;
    if (entering && !inSight(this.input)) readOn(this.input);
    else if (entering) this.enter();
    else return false;
    return true;
  }
}

export class Menu {
  // `pick` is given an entry, its index and its variant's. With `marks` in place of numbers, digits pick nothing.
  constructor({ question, entries, usual, lasting, sides, marks, highest }, pick) {
    this.view = copy("menu");
    this.variant = 0;
    this.lasting = lasting;
    this.marks = marks;
    this.buttons = [];
    this.highest = highest;
    this.digits = "";
    this.group = this.view.querySelector("[role=group]");
    if (question) this.view.querySelector(".question").replaceChildren(...isolated(question));
    this.view.querySelector(".sides").append(...sides.map(side));
    this.view.querySelector(".sides").hidden = !sides.length;
    const list = this.view.querySelector(".entries");
    list.classList.toggle("stacked", entries.some(({ hint }) => hint.length > LONGEST_HINT_BESIDE));
    const rows = [];
    entries.forEach((entry, index) => {
      const button = this.button(entry, () => pick(entry, index, this.variant));
      list.append(element("li", "", button));
      if (entry.variants.length) rows.push({ ...entry, button });
    });
    if (rows.length === 1) rows[0].button.after(this.amount(rows));
    // Above the rows, so that it stays under the finger as they grow.
    if (rows.length > 1) list.prepend(element("li", "", element("span", "spend", SPEND), this.amount(rows)));
    // A lasting pick starts with no entry pointed at, so that no run of Enters can make it.
    this.point(lasting ? null : Math.max(0, this.numbered(entries[usual]?.number)));
    this.last = list.lastElementChild;
  }

  // The index of the button, or -1.
  numbered(number) {
    return this.buttons.findIndex((button) => button.dataset.number === `${number}`);
  }

  // The control that changes how much these entries spend. Their variants run from the largest amount.
  amount(rows) {
    const view = copy("amount");
    const [minus, plus] = view.querySelectorAll("button");
    const last = Math.max(...rows.map(({ variants }) => variants.length)) - 1;
    const show = () => {
      for (const { number, button, variants } of rows) {
        const words = button.querySelector(".words");
        words.setAttribute("aria-live", rows.length === 1 || this.numbered(number) === this.at ? "polite" : "off");
        words.replaceChildren(...wording(variants[this.variant] ?? variants.at(-1)));
      }
      minus.setAttribute("aria-disabled", this.variant === last);
      plus.setAttribute("aria-disabled", this.variant === 0);
    };
    this.turn = (by) => {
      this.variant = Math.max(0, Math.min(last, this.variant - by));
      if (!rows.some(({ number }) => this.numbered(number) === this.at)) this.point(this.numbered(rows[0].number));
      show();
    };
    minus.addEventListener("click", () => this.turn(-1));
    plus.addEventListener("click", () => this.turn(1));
    show();
    return view;
  }

  button(entry, pick) {
    const { number } = entry;
    const words = element("span", "words", ...wording(entry));
    words.dir = "auto";
    const mark = element("span", "number", `${this.marks?.[number - 1] ?? number ?? "×"}`);
    if (this.marks) mark.setAttribute("aria-hidden", "true");
    const button = element("button", "entry", mark, " ", words);
    button.disabled = number === null;
    button.classList.toggle("locked", entry.locked);
    if (!button.disabled) {
      this.buttons.push(button);
      button.dataset.number = number;
      if (entry.mark?.name === "back") this.back = button;
      button.addEventListener("click", pick);
      button.addEventListener("focus", () => this.point(this.numbered(number)));
    }
    return button;
  }

  point(at) {
    this.at = at;
    this.buttons.forEach((button, index) => button.classList.toggle("pointed", index === at));
  }

  focus() {
    (this.buttons[this.at] ?? this.group).focus({ preventScroll: true });
  }

  // True if the key meant something here. No key picks an entry that is out of sight: it reads on instead.
  press({ key, target }) {
    const { buttons } = this;
    const pointed = buttons[this.at];
    const next = pointed ?? buttons[0];
    const picking = (key === "Enter" || key === " ") && (target === pointed || !target.closest("button, a"));
    if (/^[0-9]$/.test(key) && !this.marks) {
      this.digit(key);
    } else if (key === "ArrowDown" && isBelow(next)) {
      readOn(next, ARROW_SCROLL);
    } else if (picking && !inSight(next)) {
      readOn(next);
    } else if (key in STEPS) {
      this.digits = "";
      const from = this.at ?? (key === "ArrowDown" ? -1 : 0);
      buttons[(from + STEPS[key] + buttons.length) % buttons.length].focus();
    } else if (picking) {
      if (pointed) pointed.click();
      else this.group.querySelector(".how").hidden = !this.lasting;
    } else if (key in TURNS && this.turn) {
      this.turn(TURNS[key]);
      this.focus();
    } else {
      return false;
    }
    return true;
  }

  // A digit picks at once, unless a longer number begins with it: then Enter does.
  digit(key) {
    this.digits = [this.digits + key, key].find((digits) => digits > 0 && digits <= this.highest) ?? "";
    const back = !this.digits && key === "0";
    const button = back ? this.back : this.buttons[this.numbered(this.digits)];
    if (!button && this.digits) {
      // After a withdrawn entry's number, Enter must not take another.
      this.point(null);
      this.group.focus({ preventScroll: true });
    }
    if (!button) return;
    button.focus({ preventScroll: true });
    if (!back && this.digits * 10 <= this.highest) return;
    if (inSight(button)) button.click();
    else readOn(button);
  }
}
