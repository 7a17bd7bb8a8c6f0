// The sheet, the journal and the help, over the story.

export const panel = document.getElementById("aside");
const leaf = panel.querySelector(".leaf");

let afterClosing;

export function onPanelClosed(action) {
  afterClosing = action;
  document.getElementById("close").addEventListener("click", closePanel);
  // A selection that is dragged out of the text ends in a click on the backdrop too.
  let pressed, released;
  panel.addEventListener("pointerdown", ({ target }) => (pressed = target));
  panel.addEventListener("pointerup", ({ target }) => (released = target));
  panel.addEventListener("click", () => pressed === panel && released === panel && closePanel());
  // Escape, or Android's Back.
  panel.addEventListener("cancel", closePanel);
}

// The dialog's own `close` event comes late, when a quick key may have opened another.
export function closePanel() {
  panel.close();
  afterClosing();
}

export function openPanel(text, fromEnd) {
  text.querySelector(".banner").id = "aside-name";
  leaf.replaceChildren(text);
  panel.showModal();
  leaf.focus();
  leaf.scrollTop = fromEnd ? leaf.scrollHeight : 0;
}
