// Starts the real page inside the studio, in place of its own start.js. Its game runs in the studio's worker.
"use strict";

const STYLE = `
  :root { font-size: 104%; }
  #cover, h1 { display: none !important; }
  #story .block > *:hover { background: var(--tint); border-radius: 3px; cursor: pointer; }
  .still .passage:last-child, .still #prompt > * { animation: none; }
`;

// The browser's Back belongs to the studio.
history.pushState = () => {};

// The page gives each new prompt the focus, which must stay where the author is typing.
const { focus } = HTMLElement.prototype;
HTMLElement.prototype.focus = function (options) {
  if (parent.document.activeElement === frameElement) focus.call(this, options);
};

// `studio` has `answer`, `locate` and `press`. This gives the function that shows each state of the game.
window.join = async (studio) => {
  const [{ play, show }, { keepPictures }] = await Promise.all([import("./play.js"), import("./pictures.js")]);
  const [own, look] = (document.adoptedStyleSheets = [new CSSStyleSheet(), new CSSStyleSheet()]);
  const scroller = document.querySelector("main");
  own.replaceSync(STYLE);
  play(
    new Proxy(
      {},
      {
        get:
          (_, how) =>
          (...given) =>
            void (how !== "enter" && studio.answer(how, given)),
      },
    ),
  );
  addEventListener("keydown", studio.press);
  document.getElementById("story").addEventListener("click", ({ target }) => {
    const line = target.closest(".block > *");
    const words = line?.querySelector("img")?.alt ?? line?.textContent;
    if (words && getSelection().isCollapsed) studio.locate(words, Number(line.closest(".passage").dataset.number));
  });

  // `edited` is for the same place in new words, which should neither flicker nor move.
  return (state, edited) => {
    const top = scroller.scrollTop;
    document.getElementById("loading").hidden = true;
    document.body.classList.toggle("still", edited);
    look.replaceSync(state.look);
    keepPictures("book", JSON.stringify(state.pictures), false);
    // A screen reader would read the passage out at each key.
    document.getElementById("story").ariaLive = edited ? "off" : "polite";
    show(state.page);
    if (edited) scroller.scrollTo({ top, behavior: "instant" });
  };
};
