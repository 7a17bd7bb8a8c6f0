"""What only the page has to say once the game is running. Until then, its words are in `page/index.html`."""

HOW = (
    "Press a choice to pick it. On a keyboard, type its number, or use the arrows and Enter; Left and Right "
    "change how many successes you spend. At a menu, the first letter of Claim, Note, Sheet, Journal, "
    "Undo or Help works that button. Escape or the browser's Back closes this panel, or leaves a menu. "
    "Every decision is saved in this browser as you make it. {} To keep a copy, export your hero from their "
    "menu in the hall."
)
SEVEN_DAYS = "Safari deletes a site's saves after seven days of use without a visit."
UNTIL_CLOSED = "In this frame, your browser will not keep your saves once it closes."

UNSAVED = (
    "Not saved: this browser's storage is full or switched off. You can play on. To keep your hero, "
    "export them from their menu in the hall before you close this page."
)
OVERTAKEN = (
    "Another tab has played or changed this hero, so your last answer here was not taken. The hall shows "
    "how things stand now."
)
UNSENT = "You had typed: {}"
DISPLACED = (
    "What you did here as {0} could not be saved, and another tab has since saved or deleted its own {0}. "
    "Yours is only on this page now. Download it, and you can import it in the hall."
)
KEEP_WHICH = "Keep what you did here?"
DOWNLOAD_DISPLACED = "Download {}, as played here"
TO_THE_HALL = "Go on to the hall"
REST_IS_LOST = "what you have not downloaded is lost"

GO_ON = "Go on"
DOWNLOAD = "Download {}"
WHY_DOWNLOAD = "A copy to keep. {}"

WHICH_HERO = "Where is the hero's file?"
CHOOSE_FILE = "Choose a file"
WHICH_FILES = "an exported hero, or a hero file"
DOWNLOADED = "Sent to your downloads as {}."

NOT_ON_SITE = "this site does not have that adventure"
NOT_FETCHED = "it did not arrive. Check your connection and try again, or reload the page"
