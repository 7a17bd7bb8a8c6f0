// Makes the browser's Back go back within the game, and leave only from the cover.
//
// Each step away from the cover adds an entry to the history, and they are all unwound on coming home. One
// entry, put back after each Back, would not do: browsers skip entries that are added without a gesture.

const MOST_ENTRIES = 15;

let depth = history.state?.depth ?? 0;
let away = false;
let unwinding = false;

export function onBack(goBack) {
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    const before = depth;
    const ours = unwinding;
    depth = history.state?.depth ?? 0;
    unwinding = false;
    if (!ours && depth < before) goBack();
    mark(away);
  });
}

// `onward` is for a step that one more Back should undo.
export function mark(isAway, onward = false) {
  away = isAway;
  if (unwinding) return;
  if (away && (depth === 0 || (onward && depth < MOST_ENTRIES))) {
    history.pushState({ depth: ++depth }, "");
  } else if (!away && depth > 0) {
    unwinding = true;
    history.go(-depth);
  }
}
