// Keeps the book and a real folder alike, where the browser allows it. An edit made outside is never written over.
//
// The book's `folder` has the `handle`, and what was `seen` of each file when the two last agreed: its stamp
// there, and its revision here.

import { book } from "./book.js";
import { notice, oneAtATime } from "./dom.js";
import { belongs, bytesOf, mayBelong, read } from "./files.js";

const LOOK_EVERY = 2000;
const MOST_ENTRIES = 5000;
const WRITING = { mode: "readwrite" };

export const foldersWork = () => "showDirectoryPicker" in window;
export const pickFolder = () => showDirectoryPicker({ id: "lonehand", ...WRITING });
// The folder had all of the book, when it was last looked at.
export let inFolder = false;

const stampOf = (file) => file && `${file.lastModified} ${file.size}`;

function same(one, other) {
  if (one?.length !== other?.length || typeof one !== typeof other) return false;
  return one instanceof Uint8Array ? one.every((byte, at) => byte === other[at]) : one === other;
}

// By path, those of its files that can be part of a book.
export async function scan(top) {
  const [found, folders] = [new Map(), [["", top]]];
  for (const [prefix, folder] of folders) {
    for await (const [name, handle] of folder) {
      if (found.size + folders.length > MOST_ENTRIES)
        throw new Error("That folder is too large to be one adventure's.");
      if (handle.kind === "directory" && mayBelong(name)) folders.push([`${prefix}${name}/`, handle]);
      else if (handle.kind === "file" && belongs(name)) found.set(prefix + name, await handle.getFile());
    }
  }
  return found;
}

export async function useFolder(handle) {
  await book.amend({ folder: handle && { handle, seen: new Map() } });
  await keepAlike();
}

// Gives the new stamp. It writes nothing, and gives null, if the file has changed since it had this `stamp`.
async function put(top, path, data, stamp) {
  const names = path.split("/");
  const name = names.pop();
  for (const inner of names) top = await top.getDirectoryHandle(inner, { create: true });
  if (data === undefined) return void (await top.removeEntry(name));
  const handle = await top.getFileHandle(name, { create: true });
  const stream = await handle.createWritable();
  await stream.write(bytesOf(data));
  const now = await handle.getFile();
  if (stamp ? stampOf(now) !== stamp : now.size) return stream.abort().then(() => null);
  await stream.close();
  return stampOf(await handle.getFile());
}

// A file that cannot be read or written holds up no other. It throws the first such error at the end.
async function compare({ id, folder }) {
  const [found, seen] = [await scan(folder.handle), new Map(folder.seen)];
  let [changed, kept, failure] = [false, false, null];
  const settle = async (path) => {
    const [stamp, was] = [stampOf(found.get(path)), seen.get(path)];
    const outside = stamp !== was?.stamp;
    const theirs = outside && stamp ? await read(path, found.get(path)) : undefined;
    const mine = book.files.get(path);
    if (book.record.id !== id || (!outside && mine?.revision === was?.revision)) return;
    if (outside) {
      if (!same(theirs, mine?.data)) {
        if (mine && mine.revision !== was?.revision) book.setAside(path, "another program");
        else if (!kept) book.keepVersion(`Before another program changed ${path}`);
        kept = true;
        book.put(path, theirs);
      }
      seen.set(path, { stamp, revision: book.files.get(path)?.revision });
    } else {
      const now = await put(folder.handle, path, mine?.data, stamp);
      if (now !== null) seen.set(path, { stamp: now, revision: mine?.revision });
    }
    changed = true;
  };
  for (const path of new Set([...found.keys(), ...book.files.keys(), ...seen.keys()]))
    await settle(path).catch((error) => (failure ??= new Error(`${path}: ${error.message}`)));
  if (changed && book.record.id === id) await book.amend({ folder: { ...folder, seen } });
  if (failure) throw failure;
}

const keepAlike = oneAtATime(async () => {
  const handle = book.record?.folder?.handle;
  let trouble = "";
  try {
    if (handle && (await handle.queryPermission(WRITING)) !== "granted") {
      trouble = `The browser needs your leave to go on saving to the folder ${handle.name}.`;
    } else if (handle) {
      // One tab at a time, and each first takes up what the last has done.
      await navigator.locks.request("lonehand-folder", () =>
        book.save().then(() => book.record.folder && compare(book.record)),
      );
    }
  } catch (error) {
    trouble = `The folder ${handle.name} cannot be kept up, so some changes are only in this browser. ${error.message}`;
  }
  const actions = {
    "Use the folder": () => handle.requestPermission(WRITING).then(keepAlike),
    "Stop using it": () => useFolder(undefined),
  };
  notice("folder", trouble, { actions, lasting: true });
  inFolder = Boolean(handle) && !trouble;
  book.dispatchEvent(new Event("saved"));
});

book.on("open", () => (inFolder = false));
book.on("change", keepAlike);
addEventListener("focus", keepAlike);
setInterval(() => inFolder && !document.hidden && keepAlike(), LOOK_EVERY);
