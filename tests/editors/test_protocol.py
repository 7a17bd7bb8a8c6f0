"""`lonehand lsp` as a process, driven by the client of pytest-lsp."""

import asyncio
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import psutil
import pytest
import pytest_lsp
from lsprotocol import types
from pygls.exceptions import JsonRpcException

BOOKS = Path(__file__).parents[2] / "benchmarks/books"
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
PIT = """\
title: Pit
scenes:
  top:
    choices:
      - {say: Jump, go: pit}
      - {say: Home, go: out}
  pit:
    choices:
      - {say: Climb, once: true}
  out: {end: win}
"""


class Editor:
    def __init__(self, client, encoding):
        self.client, self.texts, self.version = client, {}, 0
        self.codec, self.width = CODECS[encoding]

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                await asyncio.sleep(0.01)

    async def problems(self, uri):
        """The next that are published, each with the text that it underlines."""
        await self.until(lambda: uri in self.client.diagnostics)
        self.last = self.client.diagnostics.pop(uri)
        text = self.texts.get(uri) or Path(uri.removeprefix("file://")).read_text()
        return [(each.code, text[slice(*self.offsets(text, each.range))]) for each in self.last]

    def type(self, uri, text):
        self.version += 1
        if uri in self.texts:
            changes = [types.TextDocumentContentChangeWholeDocument(text)]
            document = types.VersionedTextDocumentIdentifier(self.version, uri)
            self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, changes))
        else:
            item = types.TextDocumentItem(uri, "yaml", self.version, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        self.texts[uri] = text

    def close(self, uri):
        self.client.text_document_did_close(
            types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(uri))
        )

    def after(self, uri, words):
        """The position at the end of these words."""
        lines = ("".join(self.texts[uri].partition(words)[:2])).split("\n")
        position = types.Position(len(lines) - 1, len(lines[-1].encode(self.codec)) // self.width)
        return {"text_document": types.TextDocumentIdentifier(uri), "position": position}

    def offsets(self, text, span):
        lines = text.split("\n")
        for at in (span.start, span.end):
            start = lines[at.line].encode(self.codec)[: at.character * self.width].decode(self.codec)
            yield sum(len(line) + 1 for line in lines[: at.line]) + len(start)

    def applied(self, text, edits):
        for edit in reversed(edits):
            start, end = self.offsets(text, edit.range)
            text = text[:start] + edit.new_text + text[end:]
        return text

    def provers(self):
        return psutil.Process(self.client._server.pid).children()


@asynccontextmanager
async def editor(root, encoding="utf-16", like="visual-studio-code"):
    client = await pytest_lsp.ClientServerConfig([sys.executable, "-m", "lonehand", "lsp"]).start()
    client.watchers = []
    client.feature(types.CLIENT_REGISTER_CAPABILITY)(
        lambda params: client.watchers.extend(params.registrations)
    )
    capabilities = pytest_lsp.client_capabilities(like)
    capabilities.general = types.GeneralClientCapabilities(position_encodings=[encoding])
    try:
        result = await client.initialize_session(types.InitializeParams(capabilities, root_uri=root))
        assert result.capabilities.position_encoding == encoding
        yield Editor(client, encoding)
        assert client.messages == []
    finally:
        await client.shutdown_session()
        await client.stop()


@pytest.mark.parametrize(
    ("encoding", "like", "root", "spelt"),
    [
        ("utf-8", "neovim", "file:///no%20such/f%C3%A9e", "file:///no%20such/f%C3%A9e"),
        ("utf-16", "visual-studio-code", "file:///c%3A/My%20Books", "file:///C:/My%20Books"),
        ("utf-32", "emacs", "file://host/share/book", "file://host/share/book"),
    ],
)
def test_every_request_on_unsaved_files_with_a_mark_wide_letters_and_crlf(encoding, like, root, spelt):
    main, part = f"{root}/adventure.yaml", f"{spelt}/hut.yaml"
    first = "\ufeffvars: {coins: 1}\r\ntitle: T\r\nscenes:\r\n  gate:\r\n    go: hut\r\n"
    second = "scenes:\r\n  hut: {text: '🧅\u2028é {cions}', go: out}\r\n"

    async def session():
        async with editor(root, encoding, like) as writer:
            client = writer.client
            writer.type(main, first)
            assert await writer.problems(main) == [("unknown-scene", "hut")]
            writer.type(part, second)
            assert await writer.problems(main) == []
            assert await writer.problems(part) == [("unknown-name", "cions"), ("unknown-scene", "out")]

            document, context = types.TextDocumentIdentifier(part), types.CodeActionContext(writer.last)
            actions = await client.text_document_code_action_async(
                types.CodeActionParams(document, writer.last[0].range, context)
            )
            edits = {each.title: each.edit.changes.get(part) for each in actions}
            text = writer.applied(second, [*edits["Change to `coins`"], *edits["Create the scene `out`"]])
            assert (
                text
                == second.replace("cions", "coins")
                + "  out:\r\n    text: To be written.\r\n    end: loss\r\n"
            )
            writer.type(part, text)

            offered = await client.text_document_completion_async(
                types.CompletionParams(**writer.after(part, "é {coi"))
            )
            (item,) = offered.items
            assert writer.applied(text, [item.text_edit]) == text.replace("coins", "coinsns")
            use = writer.after(part, "é {co")
            assert (
                "coins: 1"
                in (await client.text_document_hover_async(types.HoverParams(**use))).contents.value
            )
            (found,) = await client.text_document_definition_async(types.DefinitionParams(**use))
            assert (found.uri, first[slice(*writer.offsets(first, found.range))]) == (main, "coins")
            every = types.ReferenceParams(types.ReferenceContext(True), **use)
            assert [each.uri for each in await client.text_document_references_async(every)] == [main, part]
            outline = await client.text_document_document_symbol_async(types.DocumentSymbolParams(document))
            assert [each.name for each in outline] == ["hut", "out"]
            scenes = await client.workspace_symbol_async(types.WorkspaceSymbolParams("GA"))
            assert [(each.name, each.location.uri) for each in scenes] == [("gate", main)]

            assert await client.text_document_prepare_rename_async(types.PrepareRenameParams(**use))
            changes = (
                await client.text_document_rename_async(types.RenameParams(**use, new_name="écus"))
            ).changes
            assert writer.applied(first, changes[main]) == first.replace(
                "coins: 1", "écus: {start: 1, was: coins}"
            )
            assert writer.applied(text, changes[part]) == text.replace("coins", "écus")
            with pytest.raises(JsonRpcException, match="already has a meaning"):
                await client.text_document_rename_async(types.RenameParams(**use, new_name="health"))

    asyncio.run(session())


def test_the_disk_a_new_file_and_other_peoples_yaml(tmp_path):
    main, part = tmp_path / "book/adventure.yaml", tmp_path / "book/hut.yaml"
    main.parent.mkdir()

    async def session():
        async with editor(tmp_path.as_uri()) as writer:
            client, foreign = writer.client, (tmp_path / "compose.yaml").as_uri()
            writer.type(foreign, "services: {web: [\n")
            place = writer.after(foreign, "web")
            assert (await client.text_document_completion_async(types.CompletionParams(**place))).items == ()
            assert await client.text_document_prepare_rename_async(types.PrepareRenameParams(**place)) is None

            main.write_text("title: T\nscenes:\n  gate: {go: hut}\n")
            writer.type(main.as_uri(), main.read_text())
            assert await writer.problems(main.as_uri()) == [("unknown-scene", "hut")]
            part.write_text("scenes:\n  hut: {end: wim}\n")
            change = types.FileEvent(part.as_uri(), types.FileChangeType.Created)
            client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([change]))
            assert await writer.problems(main.as_uri()) == []
            assert await writer.problems(part.as_uri()) == [("bad-value", "wim")]
            part.write_text("scenes:\n  hut: {end: wun}\n")
            writer.type(main.as_uri(), main.read_text() + "\n")
            assert await writer.problems(part.as_uri()) == [("bad-value", "wun")]
            assert await writer.problems(main.as_uri()) == []
            writer.close(main.as_uri())
            assert await writer.problems(part.as_uri()) == []

            writer.type("untitled:Untitled-1", "title: T\nscenes:\n  a: {go: b}\n")
            assert await writer.problems("untitled:Untitled-1") == [("unknown-scene", "b")]
            assert client.diagnostics == {}
            assert [each.method for each in client.watchers] == [types.WORKSPACE_DID_CHANGE_WATCHED_FILES]

    asyncio.run(session())


def test_the_proof_holds_up_nothing_and_is_abandoned_at_the_next_edit(tmp_path):
    uri = (tmp_path / "adventure.yaml").as_uri()

    async def session():
        async with editor(tmp_path.as_uri()) as writer:
            writer.type(uri, (BOOKS / "open/keep-24.yaml").read_text())
            await writer.until(writer.provers)
            (prover,) = writer.provers()
            # Stopped, it stands for a proof that takes for ever.
            prover.suspend()
            assert await writer.client.text_document_hover_async(
                types.HoverParams(**writer.after(uri, "scenes"))
            )
            await writer.problems(uri)
            writer.type(uri, PIT)
            assert await writer.problems(uri) == []
            await writer.until(lambda: not prover.is_running())
            await writer.until(lambda: writer.client.log_messages)
            assert await writer.problems(uri) == [("dead-end", "pit")]
            assert "2. Jump (to `pit`)" in writer.last[0].message
            writer.type(uri, PIT.replace("once: true", "go: top"))
            assert await writer.problems(uri) == []
            await writer.until(writer.provers)
            (prover,) = writer.provers()
        await writer.until(lambda: not prover.is_running() or prover.status() == psutil.STATUS_ZOMBIE)

    asyncio.run(session())
