// A book's files on their way in and out. Each is a string, or bytes for a picture.

import contents from "./contents.js";
import { element, part } from "./dom.js";

const PICTURES = { png: "png", jpg: "jpeg", jpeg: "jpeg", webp: "webp", svg: "svg+xml" };

export const isYaml = (path) => /\.ya?ml$/i.test(path);
export const pictureType = (path) => PICTURES[path.match(/\.(png|jpe?g|webp|svg)$/i)?.[1].toLowerCase()];
export const mayBelong = (path) => path.split("/").every((name) => /^[^.\\\0-\x1f][^\\\0-\x1f]*$/.test(name));
export const belongs = (path) => mayBelong(path) && contents.suffixes.some((end) => path.toLowerCase().endsWith(end));

// Text in any other encoding stays bytes, so that it is never spoilt. The reader says what is wrong with it.
export function decoded(path, bytes) {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  try {
    return pictureType(path) ? bytes : new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    return bytes;
  }
}

export const bytesOf = (data) => (typeof data === "string" ? new TextEncoder().encode(data) : data);
export const read = async (path, file) => decoded(path, new Uint8Array(await file.arrayBuffer()));
export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

export function dataAddress(data, type) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([data], { type }));
  });
}

// Only ever an <img> of a data: URI, in which an SVG runs nothing and fetches nothing.
export const image = async (path, data) =>
  element("img", { alt: path, src: await dataAddress(data, `image/${pictureType(path)}`) });

// It never settles if the author picks nothing.
export function pick(properties) {
  const picker = Object.assign(
    part("picker"),
    { value: "", multiple: false, webkitdirectory: false, accept: "" },
    properties,
  );
  picker.click();
  return new Promise((resolve) => (picker.onchange = () => resolve([...picker.files])));
}

export function download(name, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/zip" }));
  element("a", { href, download: name }).click();
}
