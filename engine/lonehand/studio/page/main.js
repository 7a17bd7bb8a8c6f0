// Each module sets up its own part of the page, and follows the book.

import "./contents-list.js";
import "./game.js";
import "./guide.js";
import "./insert.js";
import "./keeping.js";
import "./language.js";
import { openLastBook } from "./library.js";
import "./map.js";
import "./playthroughs.js";
import "./proof.js";
import "./publish.js";

openLastBook();
