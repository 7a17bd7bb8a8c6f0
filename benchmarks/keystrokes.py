"""The language server, from a keystroke to its problems and to a completion, against `CSafeLoader`.

The folder has 1,000 scenes: in one file, in ten, and in 1,000. A real server is spoken to over its pipes,
and each keystroke leaves a scene's id half typed. Times are the server's processor time, under Linux.
Problems also have the fixed wait before a change is read, and completions their keystroke's message.
"""

import json
import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import clock_gettime, process_time

import yaml

from benchmarks.generate import yaml_book
from benchmarks.timing import LONEHAND
from lonehand.editing.server import GATHER

SCENES, RUNS = 1000, 21


def write_book(folder: Path, files: int) -> list[Path]:
    head, *scenes = yaml_book(SCENES).replace("\n  s", "\n\0  s").split("\0")
    paths = [folder / ("adventure.yaml" if number == 0 else f"{number}.yaml") for number in range(files)]
    for number, path in enumerate(paths):
        own = scenes[number * SCENES // files : (number + 1) * SCENES // files]
        path.write_text((head if number == 0 else "scenes:\n") + "".join(own))
    return paths


def measure(paths: list[Path], server: "subprocess.Popen[bytes]") -> tuple[float, ...]:
    def send(method: str, params: object, **id: int) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **id}).encode()
        server.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        server.stdin.flush()

    def hear() -> dict:
        size = int(server.stdout.readline().split()[1])
        while server.stdout.readline().strip():
            pass
        return json.loads(server.stdout.read(size))

    def used() -> float:
        """Linux's clock of another process's processor time."""
        return clock_gettime((~server.pid << 3) | 2)

    text, document = paths[len(paths) // 2].read_text(), {"uri": paths[len(paths) // 2].as_uri()}
    before, _, after = text.rpartition("go: s")
    position = {"line": before.count("\n"), "character": len("        go: s")}
    send("initialize", {"capabilities": {}, "rootUri": paths[0].parent.as_uri()}, id=0)
    hear()
    send("initialized", {})
    send(
        "textDocument/didOpen",
        {"textDocument": document | {"languageId": "yaml", "version": 0, "text": text}},
    )
    hear()
    rows = []
    for run in range(1, RUNS + 1):
        start = process_time()
        for path in paths:
            yaml.load(path.read_bytes(), yaml.CSafeLoader)
        bare, start = process_time() - start, used()
        changes = [{"text": f"{before}go: s{'x' * run}{after}"}]
        send(
            "textDocument/didChange", {"textDocument": document | {"version": run}, "contentChanges": changes}
        )
        send("textDocument/completion", {"textDocument": document, "position": position}, id=run)
        first, completed = hear(), used() - start
        second, published = hear(), used() - start + GATHER
        offered, told = (first, second) if "result" in first else (second, first)
        assert offered["result"]["items"] and len(told["params"]["diagnostics"]) == 1
        rows.append((bare, published, completed))
    return tuple(map(median, zip(*rows, strict=True)))


if __name__ == "__main__":
    for files in (1, 10, 1000):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with TemporaryDirectory() as folder, subprocess.Popen([LONEHAND, "lsp"], **pipes) as server:
            bare, problems, completion = measure(write_book(Path(folder), files), server)
        for what, ours, most in (("problems", problems, 2), ("completion", completion, 0.1)):
            print(
                f"{what} in {files}: {ours:.3g} s / {bare:.3g} s = {ours / bare:.2f} (target: at most {most})"
            )
