// What the author sees of how safe their book is: the line at the top, downloads, and earlier versions.

import { book } from "./book.js";
import { ask, button, counted, element, field, menu, notice, onPress, part, said } from "./dom.js";
import { download } from "./files.js";
import { foldersWork, inFolder, pickFolder, scan, useFolder } from "./folder.js";
import { zip } from "./zip.js";

const LETTERS_A_WORD = 6;
const MANY_WORDS = 500;

export const when = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

function downloadFiles(files) {
  const { name } = book.record;
  download(`${name}-source.zip`, zip([...files].map(([path, { data }]) => [`${name}/${path}`, data])));
}

export function downloadSource() {
  downloadFiles(book.files);
  book.amend({ written: 0 });
}

async function keepInFolder() {
  const handle = await pickFolder();
  if ((await scan(handle)).size)
    throw new Error("That folder has files of its own. Pick an empty one, or make a new one.");
  await useFolder(handle);
}

function showSafety() {
  if (!book.record) return;
  const words = Math.ceil(book.written / LETTERS_A_WORD);
  const since = words ? ` · about ${counted(words, "word")} since your last download` : "";
  const unsaved = book.failed && !inFolder;
  const stored = unsaved ? "Not saved" : `Saved in this browser${since}`;
  part("kept").textContent = inFolder ? `Saved in the folder ${book.record.folder.handle.name}` : stored;
  part("kept").classList.toggle("bad", unsaved);
  const actions = { "Download it": downloadSource, ...(foldersWork() && { "Keep it in a folder": keepInFolder }) };
  const full =
    "Not saved: this browser's storage is full or switched off. Download your book before you close this page.";
  notice("unsaved", unsaved ? full : "", { actions, bad: true, lasting: true });
  const cramped = "This browser's storage is full or switched off, so earlier versions will go when this page closes.";
  notice("cramped", book.failed && inFolder ? cramped : "", { lasting: true });
  const much = `You have written over ${MANY_WORDS} words that are only in this browser, which may clear them without asking.`;
  notice("much", words > MANY_WORDS && !inFolder && !unsaved ? much : "", { actions, lasting: true });
}

async function nameVersion() {
  const name = element("input", { name: "label", required: true, maxLength: 80 });
  const answers = await ask("Keep this version", [field("A name for it", name)], "Keep");
  if (answers) book.keepVersion(answers.label, true);
}

// The lines that only one of the two has.
function compare(then, paths) {
  const lines = (file) => (typeof file?.data === "string" ? file.data.split("\n").map((line) => line.trim()) : []);
  const only = (title, files, others) => {
    const found = paths.flatMap((path) => {
      const known = new Set(["", ...lines(others.get(path))]);
      return lines(files.get(path)).filter((line) => !known.has(line));
    });
    return [element("h3", {}, title), said(found.join("\n") || "Nothing.")];
  };
  return ask("Compared with now", [...only("Only then", then, book.files), ...only("Only now", book.files, then)]);
}

async function showVersions() {
  await book.save();
  const { versions, files } = book;
  const row = (version) => {
    const paths = [...new Set([...files.keys(), ...version.files.keys()])];
    const differing = paths.filter((path) => files.get(path)?.revision !== version.files.get(path));
    const about = differing.length ? `Differs in ${differing.slice(0, 3).join(", ")}` : "The same as now";
    const goBack = async ({ target }) => {
      book.replace(await version.read(), `Before going back to ${when(version.time)}`);
      target.closest("dialog").close();
    };
    const name = element(
      "span",
      {},
      [when(version.time), version.label].filter(Boolean).join(" · "),
      element("small", {}, about),
    );
    return element(
      "li",
      {},
      name,
      button("Compare", async () => compare(await version.read(), differing)),
      button("Download", async () => downloadFiles(await version.read())),
      button("Go back", goBack),
    );
  };
  const forget = async ({ target }) => {
    if (
      !(await ask("Forget all earlier versions?", [said("This frees storage, and cannot be undone.")], "Forget them"))
    )
      return;
    await book.forgetVersions();
    target.closest("dialog").close();
  };
  const about = said(
    "One is kept every few minutes as you write, and before any large cut. Going back keeps the present one too.",
  );
  const list = element("ul", { className: "shelf" }, ...versions.toReversed().map(row));
  await ask("Earlier versions", [about, list, versions.length && button("Forget them all…", forget, "quiet")]);
}

onPress("keep", () =>
  menu(part("keep"), [
    ["Download the source", downloadSource, "Ctrl+S"],
    foldersWork() &&
      (inFolder ? ["Stop using the folder", () => useFolder(undefined)] : ["Keep it in a folder…", keepInFolder]),
    ["Keep this version…", nameVersion],
    ["Earlier versions…", showVersions],
  ]),
);

addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || !book.record) return;
  event.preventDefault();
  if (!inFolder && !event.repeat) downloadSource();
});

book.on("saved", showSafety);
// A browser that agrees keeps the books when it is short of room. Firefox asks, so this waits for some writing.
part("editors").addEventListener("keydown", () => navigator.storage?.persist?.(), { once: true });
