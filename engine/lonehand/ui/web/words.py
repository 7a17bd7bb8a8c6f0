"""What only the page has to say once the game is running. Until then, its words are in `page/index.html`."""

HOW = (
    "Pick a choice by pressing it, by its number, or with the arrows and Enter. Where the rules ask, Enter "
    "alone does the usual thing. To narrate a Trait in your own words, press n on it. Each command's key is "
    "its first letter, and Escape goes back, or to the hall. Every decision is saved in this browser as you "
    "make it. To keep a copy, or to play elsewhere, export your hero from their menu in the hall."
)

UNSAVED = (
    "Not saved: this browser's storage is full or switched off. You can play on. To keep your hero, "
    "export them from their menu in the hall before you close this page."
)
OVERTAKEN = (
    "This hero has played on in another tab, so your last answer here was not taken. Continue, to take up "
    "the story where that tab left it."
)

WHICH_HERO = "Where is the hero's file?"
CHOOSE_FILE = "Choose a file"
WHICH_FILES = "an exported hero, or a hero file"
DOWNLOADED = "Sent to your downloads as {}."

NOT_ON_SITE = "this site does not have that adventure"
NOT_FETCHED = "it did not arrive. Check your connection and try again, or reload the page"
