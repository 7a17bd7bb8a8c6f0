// The proof's verdict, after each edit.

import { book } from "./book.js";
import { ask, element, onPress, part } from "./dom.js";
import { follow } from "./game.js";
import { examine } from "./jobs.js";
import { outdateFindings, setFindings, worded } from "./problems.js";
import { examiner, Refused } from "./workers.js";

const VERDICTS = {
  waiting: "Looking for traps…",
  broken: "Mend the errors, and the search for traps will begin.",
  proved: "Proved: it can be won, and no reader can get stuck.",
  warned: "Proved: no reader can get stuck. There are warnings.",
  trapped: "A reader can get stuck.",
  doomed: "A reader can play on after the game can no longer be won.",
  unwinnable: "This story cannot be won.",
  unsure: "No trap was found, but the proof is not complete.",
};

let details = "";

function say(verdict, more = "", text = VERDICTS[verdict]) {
  part("verdict").dataset.verdict = verdict;
  // A screen reader need not hear of each new search.
  part("verdict").ariaBusy = verdict === "waiting";
  if (part("verdict").textContent !== text) part("verdict").textContent = text;
  part("about-verdict").hidden = !(details = more);
}

const list = (findings) =>
  setFindings(findings.map((each) => ({ ...each, play: each.way && (() => follow(each.way)) })));

async function prove() {
  const early = new Map();
  say("waiting");
  outdateFindings();
  try {
    const heard = ({ finding }) => finding && list([...early.set(JSON.stringify(finding), finding).values()]);
    const proof = await examine("prove", [book.root], heard);
    list(proof.findings);
    say(proof.verdict, proof.details);
  } catch (error) {
    setFindings([]);
    if (error instanceof Refused) say("broken", error.message.replaceAll(`${book.root}/`, ""));
    else say("unsure", error.message, "The proof stopped before its end.");
  }
}

onPress("about-verdict", () => ask("The proof", [element("p", { className: "said" }, ...worded(details))]));
book.on("change", prove);
// After a death, or a start that failed.
examiner.onRestart = () =>
  part("verdict").dataset.verdict === "unsure" && !examiner.ready ? prove() : examiner.start();
