// The book's files and scenes, and a search through all of it.

import { book } from "./book.js";
import { ask, button, element, field, fill, menu, onPress, part, rove, said } from "./dom.js";
import { goTo, show, shown } from "./editor.js";
import { belongs, inOrder, isPlaythrough, isYaml, pick, pictureType, read } from "./files.js";
import { games, scenes, state } from "./game.js";

const MOST_FOUND = 200;
// Letters shown before a match.
const LEAD = 24;

const showContents = (open) => (part("show-contents").ariaExpanded = part("desk").classList.toggle("contents", open));

// Tab stops once in each list, and the arrows move within it.
function rows(id, entries) {
  const stop = Math.max(
    0,
    entries.findIndex(({ current }) => current),
  );
  const row = ({ label, current, place }, at) => {
    const link = button(label, () => (showContents(false), goTo(place())), "row");
    return element(
      "li",
      {},
      Object.assign(link, { ariaCurrent: current ? "true" : null, tabIndex: at === stop ? 0 : -1 }),
    );
  };
  fill(part(id), entries.map(row));
}

function listFiles() {
  rows(
    "files",
    inOrder(book.files.keys()).map((file) => ({
      label: [file.split("/").at(-1), file.includes("/") && element("small", {}, file.replace(/[^/]*$/, ""))],
      current: file === shown,
      place: () => ({ file }),
    })),
  );
}

function listScenes() {
  const entry = ({ id, title }) => ({
    label: [id, title && title.toLowerCase() !== id && element("small", {}, title)],
    current: id === state?.scene,
    place: () => scenes.find((each) => each.id === id),
  });
  rows("scenes", scenes.map(entry));
}

function search() {
  const wanted = part("find").value.toLowerCase();
  part("found").hidden = !wanted;
  part("lists").hidden = Boolean(wanted);
  if (!wanted) return;
  const found = [];
  for (const [file, { data }] of book.files) {
    for (const [row, text] of typeof data === "string" ? data.split("\n").entries() : []) {
      const at = text.toLowerCase().indexOf(wanted);
      if (at < 0 || found.length === MOST_FOUND) continue;
      const end = at + wanted.length;
      const words = [
        text.slice(Math.max(0, at - LEAD), at).trimStart(),
        element("mark", {}, text.slice(at, end)),
        text.slice(end, end + 2 * LEAD),
      ];
      const place = () => ({ file, line: row + 1, column: [...text.slice(0, at)].length + 1 });
      found.push({ label: [...words, element("small", {}, `${file}, line ${row + 1}`)], place });
    }
  }
  if (found.length) rows("found", found);
  else fill(part("found"), [element("li", { className: "none" }, "Nothing found.")]);
}

// Some disks do not tell capitals apart, and none lets a file be a folder too.
const clashes = (path, other) =>
  [
    [path, other],
    [other, path],
  ].some(([one, two]) => `${one.toLowerCase()}/`.startsWith(`${two.toLowerCase()}/`));

async function askName(title, value, verb, old) {
  const input = element("input", { name: "path", value, required: true, spellcheck: false });
  const path = () => (/\.\w+$/.test(input.value.trim()) ? input.value.trim() : `${input.value.trim()}.yaml`);
  input.oninput = () => {
    const taken = [...book.files.keys()].some((other) => other !== old && clashes(path(), other));
    input.setCustomValidity(
      taken
        ? "There is already a file of that name."
        : belongs(path())
          ? ""
          : "Give a name such as chapter-2.yaml or notes.txt.",
    );
  };
  input.oninput();
  return (await ask(title, [field("Its name", input)], verb)) && path();
}

async function addFile() {
  const file = await askName("New file", "chapter-2.yaml", "Add");
  if (!file) return;
  book.write(file, isYaml(file) && !isPlaythrough(file) ? "scenes:\n" : "");
  goTo({ file, line: 2 });
}

async function upload() {
  for (const file of await pick({ multiple: true })) {
    if (!belongs(file.name)) throw new Error(`${file.name} is not YAML, text or a picture.`);
    if (book.files.has(file.name)) book.keepVersion(`Before replacing ${file.name}`);
    book.write(file.name, await read(file.name, file), file.size);
    show(file.name);
  }
}

async function rename(old) {
  const file = await askName(`Rename ${old}`, old, "Rename", old);
  if (!file || file === old) return;
  const files = new Map(book.files).set(file, book.files.get(old));
  files.delete(old);
  book.replace(files, `Before renaming ${old}`);
  if (pictureType(old)) followPicture(old, file);
  show(file);
}

// Wherever it is the `file` of a picture. JSON's quotes are YAML's too.
function followPicture(old, file) {
  const naming = /(\bfile: *)(?:"([^"\n]*)"|'([^'\n]*)'|([^,}#\n]*[^,}#\s]))/g;
  const renamed = (whole, key, ...found) => (found.slice(0, 3).includes(old) ? key + JSON.stringify(file) : whole);
  for (const [path, { data }] of book.files) {
    const text = isYaml(path) && typeof data === "string" ? data.replace(naming, renamed) : data;
    if (text !== data) book.put(path, text);
  }
}

async function remove(file) {
  if (!(await ask(`Delete ${file}?`, [said("You can get it back from Keep safe, Earlier versions.")], "Delete it")))
    return;
  book.replace(new Map([...book.files].filter(([path]) => path !== file)), `Before deleting ${file}`);
}

onPress("file-menu", () =>
  menu(part("file-menu"), [
    ["New file…", addFile],
    ["Add files from this device…", upload],
    shown && [`Rename ${shown}…`, () => rename(shown)],
    shown && [`Delete ${shown}…`, () => remove(shown)],
  ]),
);
onPress("show-contents", () => showContents() && part("find").focus());
for (const id of ["files", "scenes", "found"]) rove(part(id), "ArrowUp", "ArrowDown");
part("find").oninput = search;
part("editors").addEventListener("shown", listFiles);
games.addEventListener("state", listScenes);
book.on("change", () => (listFiles(), search()));
