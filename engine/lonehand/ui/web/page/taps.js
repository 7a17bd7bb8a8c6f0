// The second half of a double tap or click would land on whatever the first has brought, so it is dropped.
// A phone need not say that a tap is the second, so time and distance tell.

const PIXELS = 40;
const MILLISECONDS = 400;
// Before a lasting pick, the whole of a slower run of taps is dropped too.
const LASTING_MILLISECONDS = 700;

export function dropDoubleTaps(isLasting) {
  let last = null;

  function isRepeat(event) {
    // A key's click has no count.
    if (!last || !event.detail) return false;
    const control = event.target.closest("button, dialog");
    if (!control || event.target.closest(".leaf") || control.dataset.repeats === last.repeats) return false;
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < PIXELS;
    const soon = event.timeStamp - last.time < (isLasting() ? LASTING_MILLISECONDS : MILLISECONDS);
    return near && (soon || event.detail === 2);
  }

  function drop(event) {
    event.preventDefault();
    event.stopPropagation();
    if (isLasting()) last.time = performance.now();
  }

  for (const type of ["mousedown", "click"]) addEventListener(type, (event) => isRepeat(event) && drop(event), true);
  // On the way up, so that the time is taken once the page has been drawn.
  addEventListener("click", ({ detail, clientX: x, clientY: y, target }) => {
    if (detail) last = { x, y, time: performance.now(), repeats: target.dataset.repeats ?? null };
  });
}
