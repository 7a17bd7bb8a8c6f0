// A book's files on their way in and out. Each is a string, or bytes for a picture.

import contents from "./contents.js";
import { element, part } from "./dom.js";

export const isYaml = (path) => /\.ya?ml$/i.test(path);
export const isPlaythrough = (path) => contents.playthroughs.some((end) => path.toLowerCase().endsWith(end));
export const pictureType = (path) => contents.pictures[path.match(/\.\w+$/)?.[0].toLowerCase()];
// The main file first, and then the story's others, its playthroughs, and the rest.
const rank = (path) => (/^adventure\.yaml$/i.test(path) ? 0 : !isYaml(path) ? 3 : isPlaythrough(path) ? 2 : 1);
export const inOrder = (paths) => [...paths].sort((one, other) => rank(one) - rank(other) || one.localeCompare(other));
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
export function refuseOver(most, size, what) {
  const megabytes = most % 1e6 ? most / 2 ** 20 : most / 1e6;
  if (size > most) throw new Error(`${what} is larger than ${megabytes} MB, which is the limit.`);
}

export async function read(path, file) {
  refuseOver(contents.mostBytes.file, file.size, path);
  return decoded(path, new Uint8Array(await file.arrayBuffer()));
}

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

// The command asks Pillow, which a browser lacks. An <img> may show part of a picture, but a bitmap must be whole.
export async function whole(path, data) {
  try {
    const picture = await image(path, data);
    await picture.decode();
    if (!pictureType(path).startsWith("svg")) (await createImageBitmap(new Blob([data]))).close();
    return picture;
  } catch {
    throw new Error(`${path} is cut short or damaged, or is not the picture that its name says.`);
  }
}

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
