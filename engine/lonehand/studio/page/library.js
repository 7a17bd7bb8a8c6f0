// The first thing that an author sees: their books, and the ways to start or open another.

import { book } from "./book.js";
import contents from "./contents.js";
import { ask, button, element, menu, notice, onPress, part, said } from "./dom.js";
import { goTo, shown, view } from "./editor.js";
import { belongs, dataAddress, decoded, fromBase64, isYaml, pick, read, refuseOver } from "./files.js";
import { foldersWork, inFolder, pickFolder, scan, useFolder } from "./folder.js";
import { when } from "./keeping.js";
import { showPane } from "./panes.js";
import { allBooks, deleteBook } from "./store.js";
import { desk } from "./workers.js";

const KINDS = {
  story: ["A short story", "Scenes, choices and one roll. The best place to begin."],
  novel: ["A novel", "No hero and no dice: the reader's choices shape who they are."],
  gamebook: ["A gamebook", "A hero, fights, things to carry, and a clock running down."],
  dungeon: ["A dungeon", "A town with a shop, and something underneath it."],
  storylets: ["Storylets", "Short scenes, dealt from decks as the days go by."],
  blank: ["A blank page", "One scene, with one line in it and no hero. The rest is yours."],
};
const HINT =
  "Type to change the story, and the game follows. Press a passage in the game to find its words, and Insert to add more.";
const NO_STORY = "There is no adventure there. It needs an adventure.yaml, or a YAML file with scenes.";

const dialog = part("library");
const stored = () => allBooks().catch(() => []);

// Each way of opening a book goes through this.
const opening =
  (open) =>
  async (...given) => {
    const lost = `Its latest ${inFolder ? "earlier versions" : "changes"} could not be saved, and will be lost.`;
    if (dialog.matches(".busy")) return;
    if (book.failed && book.unsaved && !(await ask("Leave this book?", [said(lost)], "Leave it"))) return;
    await open(...given);
  };

async function fromPython(...call) {
  part("library-news").textContent = "Getting ready. The first time, this takes a few seconds…";
  dialog.classList.add("busy");
  try {
    const found = [await desk.call(...call)].flat();
    const names = element(
      "select",
      { name: "at", ariaLabel: "Adventure" },
      ...found.map(({ name }, at) => new Option(name, at)),
    );
    const picked = found.length > 1 ? await ask("Which adventure?", [names], "Open") : { at: 0 };
    if (!picked) return;
    const { name, files } = found[picked.at];
    await create(
      name,
      Object.entries(files).map(([path, base64]) => [path, decoded(path, fromBase64(base64))]),
    );
  } finally {
    part("library-news").textContent = "";
    dialog.classList.remove("busy");
  }
}

async function create(name, files) {
  files = files.filter(([path]) => belongs(path));
  if (!files.some(([path]) => isYaml(path))) throw new Error(NO_STORY);
  await book.create(name, files);
}

function readAll(files) {
  files = files.filter(([path]) => belongs(path));
  const size = files.reduce((sum, [, file]) => sum + file.size, 0);
  refuseOver(contents.mostBytes.book, size, "All of that together");
  return Promise.all(files.map(async ([path, file]) => [path, await read(path, file)]));
}

async function openFiles() {
  const files = await pick({ multiple: true, accept: [".zip", ...contents.suffixes].join() });
  const zip = files.find(({ name }) => /\.zip$/i.test(name));
  if (zip) refuseOver(contents.mostBytes.book, zip.size, zip.name);
  if (zip) return fromPython("unzipped", (await dataAddress(zip, "application/zip")).split(",")[1] ?? "", zip.name);
  const stories = files.filter(({ name }) => isYaml(name));
  // As a folder's main file, it can have others added beside it.
  const path = (file) => (stories.length === 1 && file === stories[0] ? "adventure.yaml" : file.name);
  await create(stories[0]?.name.replace(/\.\w+$/, ""), await readAll(files.map((file) => [path(file), file])));
}

async function openFolder() {
  if (!foldersWork()) {
    const files = await pick({ webkitdirectory: true });
    const [name] = files[0].webkitRelativePath.split("/");
    return create(name, await readAll(files.map((file) => [file.webkitRelativePath.slice(name.length + 1), file])));
  }
  const handle = await pickFolder();
  for (const { id, folder } of await stored()) if (await folder?.handle.isSameEntry(handle)) return book.open(id);
  await create(handle.name, await readAll([...(await scan(handle))]));
  await useFolder(handle);
}

async function remove({ id, title, folder }) {
  const fate = folder ? "Its folder stays as it is." : "It cannot be brought back, unless you have downloaded it.";
  if (!(await ask(`Delete ${title}?`, [said(`It goes from this browser with all its versions. ${fate}`)], "Delete it")))
    return;
  await deleteBook(id);
  await show();
}

async function show() {
  const rows = (await stored())
    .sort((one, other) => other.time - one.time)
    .map((record) => {
      const isOpen = record.id === book.record?.id;
      const about = element(
        "small",
        {},
        [when(record.time), record.folder && `in the folder ${record.folder.handle.name}`].filter(Boolean).join(", "),
      );
      const open = button(
        [record.title, about],
        isOpen ? () => dialog.close() : opening(() => book.open(record.id)),
        "row",
      );
      return element(
        "li",
        {},
        open,
        isOpen ? element("small", {}, "Open now") : button("Delete…", () => remove(record), "quiet"),
      );
    });
  part("shelf").hidden = !rows.length;
  part("shelf").lastElementChild.replaceChildren(...rows);
  part("close-library").hidden = !book.record;
  if (rows.length) part("new-title").value = "Another story";
  if (!dialog.open) dialog.showModal();
  if (!rows.length) part("new-title").select();
}

// The address names a tab's book, so each of two tabs comes back to its own.
export async function openLastBook() {
  const cursor = history.state;
  desk.start();
  const records = (await stored()).sort((one, other) => other.time - one.time);
  const last = records.find(({ id }) => `#${id}` === location.hash) ?? records[0];
  if (!last) return show();
  await book.open(last.id);
  if (cursor) goTo(cursor);
}

// The cursor waits at the end of the story's first words.
const begin = opening(async (kind) => {
  await fromPython("new", part("new-title").value.trim() || "Untitled", kind);
  const [file, text] = ["adventure.yaml", book.data("adventure.yaml")];
  goTo({ file, at: text.match(/^[^]*?\nscenes:[^]*?\n +text: *(?:[>|]-?\n|\n)?.*?(?=['"]?\n)/)?.[0].length });
  const actions = { "Open the guide": () => (notice("hint"), showPane("guide")) };
  if (part("shelf").hidden) notice("hint", HINT, { actions });
});
const card = (kind, [name, about] = KINDS[kind] ?? [kind]) =>
  button([element("b", {}, name), about], () => begin(kind), "card");
part("kinds").append(...contents.kinds.map((kind) => card(kind)));
part("new-title").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing) part("kinds").firstChild.click();
});

const bundled = Object.entries(contents.bundled).map(([id, title]) => [
  title,
  opening(() => fromPython("bundled", id)),
]);
onPress("open-bundled", () => menu(part("open-bundled"), bundled));
onPress("open-files", opening(openFiles));
onPress("open-folder", opening(openFolder));
onPress("books", show);
onPress("close-library", () => dialog.close());
// With no book, there is nothing behind it.
dialog.addEventListener("close", () => book.record || dialog.showModal());

book.on("open", () => {
  history.replaceState(null, "", `#${book.record.id}`);
  notice("hint");
  dialog.close();
});
// The tab's own history keeps the cursor through a reload.
addEventListener("beforeunload", () => history.replaceState({ file: shown, at: view()?.state.selection.main.head }, ""));
book.on("saved", () => {
  if (!book.record || part("title").textContent === book.record.title) return;
  part("title").textContent = book.record.title;
  document.title = `${book.record.title} · Lonehand Studio`;
});
