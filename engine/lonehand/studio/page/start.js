// It is no module, so that it runs, and can say what is wrong, even where modules cannot be loaded.
"use strict";

import("./main.js").catch((error) => {
  console.error(error);
  document.getElementById("not-started").hidden = false;
});
