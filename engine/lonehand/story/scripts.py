"""The scripts that are written without spaces between words, as ranges for a pattern's `[...]`."""

KATAKANA = "\u30a1-\u30fa\u30fc-\u30ff\u31f0-\u31ff\uff66-\uff9f"
CJK_LETTERS = (
    f"\u3005-\u3007\u3041-\u309f{KATAKANA}\u3105-\u312f"
    "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
)
"""Of Chinese and Japanese."""
CJK_PUNCTUATION = "\u3001-\u303f\u30a0\u30fb\uff01-\uff0f\uff1a-\uff20\uff3b-\uff40\uff5b-\uff65"
UNSPACED = f"{CJK_LETTERS}\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff"
"""With Thai, Lao, Tibetan, Burmese and Khmer."""
HANGUL = "\uac00-\ud7a3"
"""Korean has spaces, but joins its particles to the word before."""
