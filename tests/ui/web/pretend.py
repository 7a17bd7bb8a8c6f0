"""A browser made of dictionaries, and a tab in it. It needs nothing but the exported package."""

import json
from binascii import a2b_base64


class Browser:
    def __init__(self, files=None):
        self.files, self.items, self.downloads, self.fetched = files or {}, {}, {}, []
        self.room, self.folder, self.forgetful = 5_000_000, "/", False
        self.pictures = {}

    def names(self):
        return list(self.items)

    def get(self, name):
        return self.items.get(name)

    def put(self, name, text):
        items = {key: value for key, value in (self.items | {name: text}).items() if value is not None}
        size = sum(map(len, items.values()))
        # As in a real one, what makes the store no larger is taken even when it is over its limit.
        if size > max(self.room, sum(map(len, self.items.values()))):
            return False
        self.items = items
        return True

    def fetch(self, file):
        self.fetched.append(file)
        return self.files.get(file)

    def download(self, filename, base64):
        self.downloads[filename] = a2b_base64(base64)

    def use_pictures(self, name):
        pass

    def keep_pictures(self, adventure, pictures, lasting):
        self.pictures[adventure] = json.loads(pictures)


def text(spans):
    return "".join(words for words, _ in spans)


class Player:
    def __init__(self, tab):
        self.tab, self.page = tab, json.loads(tab.enter())

    @property
    def lines(self):
        return [text(line["spans"]) for block in self.page["blocks"] for line in block]

    @property
    def labels(self):
        return [text(entry["spans"]) for entry in self.page["prompt"]["entries"]]

    def do(self, how, *given):
        self.page = json.loads(getattr(self.tab, how)(*given))
        return self

    def choose(self, *beginnings):
        for beginning in beginnings:
            self.do("pick", [label.startswith(beginning) for label in self.labels].index(True))
        return self
