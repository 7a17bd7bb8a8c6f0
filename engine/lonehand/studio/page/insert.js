// The Insert menu. `inserting.py` has its questions, and writes the YAML.

import { book } from "./book.js";
import contents from "./contents.js";
import { ask, element, field, menu, onPress, part, said } from "./dom.js";
import { changeTo, cursorLine, goTo, shown, views } from "./editor.js";
import { pick, pictureType, read, whole } from "./files.js";
import { desk } from "./workers.js";

const KINDS = { scene: "A scene", choice: "A choice", check: "A roll of the dice", fight: "A fight", shop: "A shop" };
const HINTS = { scene: "Stay in this scene", name: "Pick or type a name" };
// The longest side to which a picture over the limit is scaled.
const PIXELS = 1600;

function control({ name, label, kind, options, required, value }) {
  const choices = options.map((option) => new Option(option || "None", option));
  if (kind === "tick")
    return element("label", { className: "tick" }, element("input", { name, type: "checkbox" }), label);
  if (kind === "prose") return field(label, element("textarea", { name, rows: 3, dir: "auto" }));
  if (kind === "select")
    return field(label, Object.assign(element("select", { name }, ...choices), value && { value }));
  const input = element("input", {
    name,
    required,
    value,
    dir: "auto",
    autocomplete: "off",
    placeholder: HINTS[kind] ?? "",
  });
  if (required) input.pattern = ".*\\S.*";
  if (kind === "number") Object.assign(input, { type: "number", min: 0, max: 10 ** 9 });
  if (options.length) input.setAttribute("list", `options-${name}`);
  return field(label, input, options.length && element("datalist", { id: `options-${name}` }, ...choices));
}

function sized(each) {
  const made = control(each);
  made.dataset.kind = each.kind;
  return made;
}

// Gives whether it was done.
async function insert(kind, title, given = {}) {
  const [file, line] = [shown, cursorLine()];
  const { scene, fields } = await desk.call("fields", book.root, file, line, kind);
  const naming = fields.some((each) => each.kind in HINTS)
    ? " Anything that you name is made for you, if it is new."
    : "";
  const where = scene && said(`It goes ${kind === "scene" ? "after" : "in"} the scene “${scene}”.${naming}`);
  const answers = await ask(title, [where, ...fields.map(sized)], "Insert", "questions");
  if (!answers) return false;
  let before, text;
  // If the author types while Python works, it works again.
  while (before !== book.data(file)) {
    before = book.data(file);
    ({ text } = await desk.call("insert", book.root, file, line, kind, { ...answers, ...given }));
  }
  const editor = views.get(file);
  editor.dispatch({ changes: changeTo(editor, text) });
  const words = text.split("\n");
  const old = new Set(before.split("\n"));
  const mark = kind === "scene" ? /title:/ : /say:|picture:/;
  goTo({ file, line: words.findIndex((each) => mark.test(each) && !old.has(each)) + 1 || line, column: Infinity });
  return true;
}

// A photograph is scaled down to fit.
async function fitted(file) {
  if (!pictureType(file.name)) throw new Error("A picture must be PNG, JPEG, WebP or SVG.");
  const picture = await whole(file.name, file);
  if (file.size <= contents.mostBytes.picture) return file;
  const scale = Math.min(1, PIXELS / Math.max(picture.width, picture.height));
  const canvas = element("canvas", { width: picture.width * scale, height: picture.height * scale });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "white" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new File(
    [await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.85))],
    file.name.replace(/\.\w+$/, ".jpg"),
  );
}

async function insertPicture() {
  const picture = await fitted((await pick({ accept: Object.keys(contents.pictures).join() }))[0]);
  let file = `pictures/${picture.name.replace(/[^\p{L}\p{N}.-]+|^\./gu, "-")}`;
  while (book.files.has(file)) file = file.replace(/(\.\w+)$/, "-2$1");
  const data = await read(file, picture);
  if (await insert("picture", "A picture", { file })) book.write(file, data);
}

const entries = Object.entries(KINDS).map(([kind, title]) => [`${title}…`, () => insert(kind, title)]);
onPress("insert", () => menu(part("insert"), [...entries, ["A picture…", insertPicture]]));
