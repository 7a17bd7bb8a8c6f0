// Small pieces of the page. Text only ever becomes a text node, so none of it is read as markup.

export const part = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export const counted = (number, one, many = `${one}s`) => `${number.toLocaleString()} ${number === 1 ? one : many}`;

// Whatever goes wrong in it is told to the author.
export const attempt =
  (action) =>
  async (...given) => {
    try {
      await action(...given);
    } catch (error) {
      // They closed a file picker.
      if (error.name !== "AbortError") tell("That did not work", error.message);
    }
  };

export const button = (label, action, className = "") =>
  element("button", { type: "button", className, onclick: attempt(action) }, ...[label].flat());

export const onPress = (id, action) => part(id).addEventListener("click", attempt(action));

// It leaves the old children if the new would look the same, and so keeps the focus and the scroll.
export function fill(parent, children) {
  const same = (child, index) => child.isEqualNode(parent.children[index]);
  if (children.length !== parent.children.length || !children.every(same)) parent.replaceChildren(...children);
}

const notices = new Map();

// A line at the top of the page, in place of the last of that name. With no `text`, that just goes.
export function notice(name, text, { actions = {}, bad = false, lasting = false } = {}) {
  const old = notices.get(name);
  if (old?.firstChild.textContent === text) return;
  old?.remove();
  notices.delete(name);
  if (!text) return;
  const all = lasting ? actions : { ...actions, Dismiss: () => notice(name) };
  const buttons = Object.entries(all).map(([label, action]) => button(label, action));
  notices.set(name, element("p", { className: bad ? "notice bad" : "notice" }, element("span", {}, text), ...buttons));
  part("notices").append(notices.get(name));
}

// Gives the form's values, or null if it is closed. With no `verb`, it can only be closed.
export function ask(title, content, verb, className = "") {
  const close = button(verb ? "Cancel" : "Close", () => dialog.close());
  const submit = verb && element("button", { className: "primary" }, verb);
  const buttons = element("div", { className: "buttons end" }, close, submit);
  const form = element("form", {}, element("h2", {}, title), ...content, buttons);
  const dialog = element("dialog", { className, ariaLabel: title }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      dialog.close();
      resolve(Object.fromEntries(new FormData(form)));
    };
    dialog.onclose = () => {
      dialog.remove();
      resolve(null);
    };
  });
}

export const said = (text) => element("p", { className: "said" }, text);
export const tell = (title, text) => ask(title, [said(text)]);
export const field = (label, ...controls) => element("label", { className: "field" }, label, ...controls);

// Each entry is a label, its action and perhaps its key.
export function menu(anchor, entries, { left, bottom } = anchor.getBoundingClientRect()) {
  const items = entries.filter(Boolean).map(([label, action, key]) => {
    const item = button([label, key && element("kbd", {}, key)], () => (dialog.close(), action()));
    return Object.assign(item, { role: "menuitem" });
  });
  const list = element("div", { role: "menu" }, ...items);
  const dialog = element("dialog", { className: "menu", ariaLabel: "Menu", onclose: () => dialog.remove() }, list);
  dialog.onclick = ({ target }) => target === dialog && dialog.close();
  rove(list, "ArrowUp", "ArrowDown");
  document.body.append(dialog);
  dialog.showModal();
  dialog.style.left = `${Math.max(0, Math.min(left, innerWidth - dialog.offsetWidth - 8))}px`;
  dialog.style.top = `${Math.max(0, Math.min(bottom + 4, innerHeight - dialog.offsetHeight - 8))}px`;
}

// These two keys move the focus among its buttons.
export function rove(parent, back, on, moved = () => {}) {
  parent.addEventListener("keydown", (event) => {
    const all = [...parent.querySelectorAll("button")];
    const at = all.indexOf(event.target);
    const next = all.at({ [back]: at - 1, [on]: (at + 1) % all.length, Home: 0, End: -1 }[event.key] ?? all.length);
    if (!next) return;
    event.preventDefault();
    next.focus();
    moved(next);
  });
}

// Runs never overlap, and calls that come during one are answered by a single run after it.
export function oneAtATime(run) {
  let [running, waiting] = [Promise.resolve(), null];
  const begin = () => {
    waiting = null;
    return run();
  };
  return () => (waiting ??= running = running.then(begin, begin));
}
