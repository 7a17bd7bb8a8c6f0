// The open book. Every change is stored at once, and merged file by file with what other tabs have stored.
//
// Its events are `open`, `change` with the paths as its detail, and `saved` after each attempt to store it.

import { notice, oneAtATime } from "./dom.js";
import { filesOf, result, transact } from "./store.js";

const VERSION_EVERY = 5 * 60_000;
// Letters. A version is kept before so many go at one stroke.
const LARGE_CUT = 400;
// Of older ones, the last of each day stays, and each that the author has named.
const RECENT_VERSIONS = 40;
const RETRY = 5000;
const GONE = "This book had been deleted or cleared. It is stored again from this tab, without its earlier versions.";

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
const revisionsOf = (files) => new Map([...files].map(([path, { revision }]) => [path, revision]));
const named = ({ files, versions }) => new Set([{ files }, ...versions].flatMap((each) => [...each.files.values()]));
const day = (version) => version && new Date(version.time).toDateString();
const thinned = (versions) =>
  versions.filter(
    (each, at) => at >= versions.length - RECENT_VERSIONS || each.own || day(each) !== day(versions[at + 1]),
  );

const otherTabs = new BroadcastChannel("lonehand-studio");

class Book extends EventTarget {
  // As it was last stored, with `amend`s since. See store.js.
  record = null;
  // By path, each one's revision and data.
  files = new Map();
  failed = false;
  #unstored = { fields: {}, versions: [], written: 0 };
  #lastVersion = 0;

  on = (type, listener) => this.addEventListener(type, ({ detail }) => listener(detail));
  #emit = (type, detail) => this.dispatchEvent(new CustomEvent(type, { detail }));
  data = (path) => this.files.get(path)?.data;

  // Where the workers have it. An adventure with no `id` goes by its folder's name.
  get root() {
    return `/books/${this.record.name}`;
  }

  get unsaved() {
    const stored = this.record?.files ?? new Map();
    const differs = ([path, { revision }]) => stored.get(path) !== revision;
    return stored.size !== this.files.size || [...this.files].some(differs) || this.#unstored.versions.length > 0;
  }

  get written() {
    return this.record.written + this.#unstored.written;
  }

  // Oldest first, with any that there has been no room to store. `read` gives one's files.
  get versions() {
    const { id, versions } = this.record;
    const stored = (version) => () => transact((_, contents) => filesOf(contents, id, version.files));
    return [
      ...versions.map((each) => ({ ...each, read: stored(each) })),
      ...this.#unstored.versions.map((each) => ({ ...each, files: revisionsOf(each.files), read: () => each.files })),
    ];
  }

  async open(id) {
    const read = async (books, contents) => {
      const record = await result(books.get(id));
      return [record, await filesOf(contents, id, record.files)];
    };
    await this.save();
    this.#begin(...(await transact(read)));
  }

  // From pairs of a path and its data.
  async create(name, files) {
    await this.save();
    const safe = name.replace(/[/\\:*?"<>|\0-\x1f]|^\./g, "_").slice(0, 80) || "story";
    const record = { id: newId(), name: safe, title: name, files: new Map(), versions: [], written: 0 };
    this.#begin(record, new Map(files.map(([path, data]) => [path, { revision: newId(), data }])));
    this.save();
  }

  #begin(record, files) {
    Object.assign(this, { record, files });
    this.#unstored = { fields: {}, versions: [], written: 0 };
    this.#lastVersion = 0;
    this.#emit("open");
    this.#emit("change", [...files.keys()]);
    this.#emit("saved");
  }

  // So many letters are `written`, and so many `cut`.
  write(path, data, written = 0, cut = 0) {
    if (cut > LARGE_CUT) this.keepVersion(`Before a cut in ${path}`);
    else if (Date.now() - this.#lastVersion > VERSION_EVERY) this.keepVersion("");
    this.#unstored.written += written;
    this.put(path, data);
  }

  // It keeps no version. With no `data`, it deletes the file.
  put(path, data) {
    if (data === undefined) this.files.delete(path);
    else this.files.set(path, { revision: newId(), data });
    this.save();
    this.#emit("change", [path]);
  }

  // Make it just these files, as from `filesOf`, keeping what it was.
  replace(files, label) {
    this.keepVersion(label);
    const paths = [...this.files.keys(), ...files.keys()];
    this.files = new Map(files);
    this.save();
    this.#emit("change", paths);
  }

  keepVersion(label, own = false) {
    this.#lastVersion = Date.now();
    this.#unstored.versions.push({ time: Date.now(), label, own, files: new Map(this.files) });
    this.save();
  }

  forgetVersions() {
    this.#unstored.versions = [];
    return this.amend({ versions: [] });
  }

  amend(fields) {
    Object.assign(this.record, fields);
    this.#unstored.fields = { ...this.#unstored.fields, ...fields };
    if ("written" in fields) this.#unstored.written = 0;
    return this.save();
  }

  // It never fails, but sets `failed` and tries again.
  save = oneAtATime(async () => {
    if (!this.record) return;
    const [known, ours, unstored] = [this.record, new Map(this.files), this.#unstored];
    const taken = { ...unstored, versions: [...unstored.versions] };
    try {
      const merged = await transact((books, contents) => merge(books, contents, known, ours, taken), "readwrite");
      if (merged.changed) otherTabs.postMessage(known.id);
      if (known !== this.record) return;
      if (merged.isNew && known.time) notice("gone", GONE);
      if (unstored.fields === taken.fields) unstored.fields = {};
      unstored.versions = unstored.versions.filter((each) => !taken.versions.includes(each));
      unstored.written = Math.max(0, unstored.written - taken.written);
      this.record = { ...merged.record, ...unstored.fields };
      this.failed = false;
      this.#adopt(merged.theirs, known.files);
    } catch {
      this.failed = true;
      clearTimeout(this.retry);
      this.retry = setTimeout(this.save, RETRY);
    }
    this.#emit("saved");
  });

  #adopt(theirs, before) {
    if (!theirs.size) return;
    const clash = [...theirs.keys()].find((path) => this.files.get(path)?.revision !== before.get(path));
    if (clash) this.setAside(clash, "another tab");
    for (const [path, file] of theirs) file ? this.files.set(path, file) : this.files.delete(path);
    this.#emit("change", [...theirs.keys()]);
  }

  // Two have changed one file. The other's text stands, since ours can be kept and theirs might not be.
  setAside(path, other) {
    this.keepVersion(`Yours, when ${other} also changed ${path}`, true);
    notice(
      "clash",
      `${path} was changed here and by ${other} at once. You now have that text. Yours is under Keep safe, Earlier versions.`,
    );
  }
}

// Store what we have changed since `known`, and give what others have.
async function merge(books, contents, known, ours, { fields, versions, written }) {
  const { id } = known;
  const stored = (await result(books.get(id))) ?? { ...known, files: new Map(), versions: [], isNew: true };
  const [files, theirs] = [new Map(stored.files), new Map()];
  let edited = Boolean(stored.isNew);
  for (const path of new Set([...ours.keys(), ...files.keys()])) {
    const [mine, other] = [ours.get(path)?.revision, files.get(path)];
    if (mine === other) continue;
    if (!stored.isNew && other !== known.files.get(path)) {
      theirs.set(path, other && { revision: other, data: await result(contents.get([id, other])) });
    } else {
      edited = true;
      mine ? files.set(path, mine) : files.delete(path);
    }
  }
  const { isNew, ...record } = { ...stored, ...fields, files };
  record.versions = thinned([
    ...record.versions,
    ...versions.map((each) => ({ ...each, files: revisionsOf(each.files) })),
  ]);
  record.written += written;
  if (edited) record.time = Date.now();
  const changed = edited || versions.length > 0 || Object.keys(fields).length > 0;
  if (changed) {
    const [had, needs] = [named(stored), named(record)];
    for (const revision of had) if (!needs.has(revision)) contents.delete([id, revision]);
    for (const { revision, data } of [ours, ...versions.map((each) => each.files)].flatMap((each) => [
      ...each.values(),
    ])) {
      if (needs.delete(revision) && !had.has(revision)) contents.put(data, [id, revision]);
    }
    books.put(record);
    books.transaction.commit?.();
  }
  return { record, theirs, changed, isNew };
}

export const book = new Book();

otherTabs.onmessage = ({ data }) => data === book.record?.id && book.save();
// A tab that was asleep has missed such messages.
addEventListener("focus", book.save);
addEventListener("beforeunload", (event) => book.unsaved && event.preventDefault());
