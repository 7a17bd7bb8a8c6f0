"""What only the page has to say once the game is running. Until then, its words are in `page/index.html`."""

HOW = (
    "Press a choice to pick it. On a keyboard, type its number, or use the arrows and Enter. 0 takes the "
    "way back, and a tick marks a choice that you have taken before. Left and Right "
    "change how many successes you spend. At a menu, the first letter of a command "
    "works its button. Escape or the browser's Back closes this panel, or leaves a menu. "
    "Every decision is saved in this browser as you make it. {} To keep a copy, export your hero from their "
    "menu in the hall."
)
HOW_TO_READ = (
    "Press a choice to pick it. On a keyboard, type its number, or use the arrows and Enter; the first "
    "letter of a button at the top works it. Your place is saved in this browser as you read. {} To keep "
    "your place elsewhere, save a copy from the cover."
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
PLACE_UNSAVED = (
    "Not saved: this browser's storage is full or switched off. You can read on. To keep your place, save a "
    "copy from the cover before you close this page."
)
PLACE_OVERTAKEN = "You have read on in another tab, so your last choice here was not taken."
UNSENT = "You had typed: {}"
DISPLACED = (
    "What you did here as {0} could not be saved, and another tab has since saved or deleted its own {0}. "
    "Yours is only on this page now. Download it, and you can import it in the hall."
)
PLACE_DISPLACED = (
    "Your place in {0} could not be saved, and another tab has since saved its own. Yours is only on this "
    "page now. Download it, and you can load it from the cover."
)
KEEP_WHICH = "Keep what you did here?"
DOWNLOAD_DISPLACED = "Download {}, as played here"
TO_THE_HALL = "Go on to the hall"
TO_THE_COVER = "Go on to the cover"
REST_IS_LOST = "what you have not downloaded is lost"

GO_ON = "Go on"
DOWNLOAD = "Download {}"
DOWNLOAD_PLACE = "Save a copy"
WHY_DOWNLOAD = "A copy to keep. {}"

WHICH_HERO = "Where is the hero's file?"
WHICH_COPY = "Where is the copy that you saved?"
CHOOSE_FILE = "Choose a file"
WHICH_FILES = "an exported hero, or a hero file"
DOWNLOADED = "Sent to your downloads as {}."

ADD_ADVENTURE = "Add an adventure"
FROM_A_ZIP = "from a zip that someone has shared"
WHICH_ADVENTURE = "Where is the adventure's file?"
WHICH_ZIPS = "a zip of its folder, or of its web page"
REPLACE_IT = "Replace the one that is installed?"
KEEP_INSTALLED = "No, keep that one"
REPLACE_INSTALLED = "Yes, replace it"
REMOVE_ADVENTURE = "Remove an adventure"
REMOVE_WHICH = "Remove which? Heroes keep their places, but you will need its file to go on."
NONE_INSTALLED = "There is no adventure to remove any more."
NOT_KEPT = (
    "{} is in the hall only until this page closes: the browser's storage has no room for it, or is "
    "switched off. Remove another adventure, or add this one again next time."
)
THIS_BROWSER = "this browser"
NO_ROOM = "it has no room for the new version. Remove an adventure, and try again"
KEPT_COPY_DAMAGED = "this browser's copy is damaged. Add it again"

NOT_ON_SITE = "this site does not have that adventure"
NOT_FETCHED = "it did not arrive. Check your connection and try again, or reload the page"
