"""The studio's Python, called as its page calls it, on a book in a folder."""

import json

from lonehand.studio.calls import caller
from lonehand.studio.desk import Desk
from lonehand.studio.examiner import Examiner
from lonehand.workbench.maps import run_dot

CELLAR = """\
title: The Cellar
id: the-cellar
vars:
  coins: {start: 1, min: 0, max: 9}
items:
  key: {name: iron key}
scenes:
  yard:
    title: The yard
    text: Rain drips from the eaves.
    choices:
      - say: Take the key
        once: true
        text: Nothing stirs.
        gain: key
      - say: Whistle
        text: Nothing stirs.
      - say: Bribe the porter
        if: coins >= 5
        go: street
      - say: Climb the wall
        check: {attribute: finesse, difficulty: desperate}
        success: street
        failure: {text: You slip through the hatch., go: cellar}
  cellar:
    text: It is dark, and you have {coins} coins.
    choices:
      - {say: Shout, text: Nobody comes.}
      - {say: Unlock the door, if: has(key), go: street}
  street:
    text: You are out.
    end: win
"""


class Refusal(Exception):
    pass


class Worker:
    def __init__(self):
        self.news, self.patience = [], float("inf")

    def tell(self, news):
        self.news.append(json.loads(news))

    def wanted(self):
        self.patience -= 1
        return self.patience >= 0

    def graphviz(self, graph):
        return run_dot(graph, "plain").decode()


class Bench:
    def __init__(self, book):
        self.book, self.worker, self.state = book, Worker(), None
        self.desk, self.examiner = (self._calling(role(self.worker)) for role in (Desk, Examiner))

    def _calling(self, served):
        def call(method, *given):
            reply = json.loads(caller(served)(method, json.dumps(given)))
            if "refused" in reply:
                raise Refusal(reply["refused"])
            return reply.get("value", reply)

        return call

    def write(self, text, file="adventure.yaml"):
        (self.book / file).parent.mkdir(parents=True, exist_ok=True)
        (self.book / file).write_text(text, "utf-8")
        return self

    def edit(self, old="", new=""):
        text = (self.book / "adventure.yaml").read_text("utf-8")
        assert old in text
        self.write(text.replace(old, new, 1))
        state = self.desk("take_up", str(self.book), False, "")
        self.state = self.state if "errors" in state else state
        return state

    def play(self, *call):
        self.state = self.desk("play", *call)

    def examine(self, job, *given):
        return self.examiner(job, str(self.book), *given)

    def choose(self, *labels):
        for label in labels:
            self.play("answer", "pick", [each.startswith(label) for each in self.labels].index(True))

    @property
    def labels(self):
        return [_words(entry) for entry in self.state["page"]["prompt"]["entries"]]

    @property
    def shown(self):
        return "\n".join(_words(line) for block in self.state["page"]["blocks"] for line in block)

    @property
    def values(self):
        return {each["name"]: each["value"] for each in self.state["values"]}


def _words(part):
    return "".join(text for text, _ in part["spans"]).replace("\xa0", " ")
