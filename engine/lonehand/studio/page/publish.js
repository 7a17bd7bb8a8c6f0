// One press gives the zip that `lonehand export --zip` writes.

import { book } from "./book.js";
import { ask, button, element, onPress, part, said, tell } from "./dom.js";
import { download, fromBase64, whole } from "./files.js";
import { examine } from "./jobs.js";
import { downloadSource } from "./keeping.js";
import { worded } from "./problems.js";

const ON_ITCH = [
  "On itch.io, create a project of the kind HTML.",
  "Upload the zip, and mark it as the file to be played in the browser.",
  "Give the frame a size, such as 960 by 540, and mark the game as mobile friendly.",
];

async function publish() {
  const { name } = book.record;
  const { zip, warnings, pictures } = await examine("publish", [book.root]);
  for (const path of pictures) await whole(path, book.data(path));
  download(`${name}.zip`, [fromBase64(zip)]);
  book.keepVersion("Published", true);
  ask("Your game is ready", [
    said(`${name}.zip is in your downloads. It is a web page for any host, and its readers must be online.`),
    ...warnings.map((warning) => element("p", { className: "notice" }, element("span", {}, ...worded(warning)))),
    element("ol", {}, ...ON_ITCH.map((step) => element("li", {}, step))),
    said("That zip lacks your comments and playthroughs, so keep the source too."),
    button("Download the source", downloadSource),
  ]);
}

onPress("publish", async ({ target }) => {
  if (target.ariaDisabled === "true") return;
  Object.assign(target, { ariaDisabled: true, textContent: "Checking…" });
  try {
    await publish();
  } catch (error) {
    tell("Not ready to publish", error.message);
  } finally {
    Object.assign(part("publish"), { ariaDisabled: false, textContent: "Publish" });
  }
});
