// What Python asks of the browser. The contract is in browser.py. Only `undefined` reaches Python as None.

import { keepPictures, usePictures } from "./pictures.js";

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

// Only a page of the same origin may read the address at the top.
export const framed = attempt(() => top.location.origin) !== location.origin;
// Every browser on an iPhone is WebKit, and has GestureEvent, whatever vendor it names.
const webKit = navigator.vendor.startsWith("Apple") || "GestureEvent" in window;

export const browser = {
  // No write fails there, so only the make of browser tells.
  forgetful: framed && (webKit || "brave" in navigator),

  folder: new URL(".", location.href).pathname,

  names: () => attempt(() => Object.keys(localStorage), []),

  get: (name) => attempt(() => localStorage.getItem(name) ?? undefined),

  put: (name, text) =>
    attempt(() => {
      if (text === undefined) localStorage.removeItem(name);
      else localStorage.setItem(name, text);
      return true;
    }, false),

  // Python is in the middle of a flow and cannot await, so this one small request blocks.
  fetch: (file) =>
    attempt(() => {
      const request = new XMLHttpRequest();
      request.open("GET", new URL(file, import.meta.url), false);
      request.send();
      return request.status === 200 ? request.responseText : undefined;
    }),

  download(filename, base64) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.download = filename;
    link.click();
  },

  use_pictures: usePictures,

  keep_pictures: keepPictures,
};

let asked = false;

// A browser that agrees keeps the saves when it is short of room. Firefox asks the player, so this waits for a game.
export function askToPersist() {
  if (!asked) attempt(() => navigator.storage.persist().catch(() => {}));
  asked = true;
}

export function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
