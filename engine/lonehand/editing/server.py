"""The Language Server Protocol, as a shell round the rest of this package."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from lonehand.editing import names
from lonehand.editing.completion import complete
from lonehand.editing.fixes import fixes
from lonehand.editing.hover import hover
from lonehand.editing.positions import Positions
from lonehand.editing.problems import open_works, problems_of
from lonehand.editing.proving import Prover
from lonehand.editing.rename import Refused, renamable, rename
from lonehand.editing.workspace import Work, Workspace
from lonehand.parsing.problems import Problem
from lonehand.reader.adventure.source import Source

GATHER = 0.01
"""Seconds before a change is read, so that a completion asked with it is answered first."""
PAUSE = 0.7
"""Seconds without an edit before the proof begins, and the disk is looked at again."""

ICONS = {
    "key": types.CompletionItemKind.Property,
    "word": types.CompletionItemKind.EnumMember,
    "function": types.CompletionItemKind.Function,
    "variable": types.CompletionItemKind.Variable,
}
FEATURES: dict[str, tuple[Callable[..., Any], object]] = {}
F = TypeVar("F", bound=Callable[..., Any])


class Proving(NamedTuple):
    source: Source
    findings: list[Problem]
    task: "asyncio.Task[None]"


class Server(LanguageServer):
    """With no `prover`, there is no proof. It needs a running event loop, and no thread or process."""

    def __init__(self, prover: Prover | None = None) -> None:
        # Whole texts are asked for, since pygls would count lines wrongly after a U+2028 or a form feed.
        super().__init__("lonehand", "", types.TextDocumentSyncKind.Full)
        self.prover, self.files = prover, Workspace()
        self.positions = Positions(self.files)
        self._waiting: asyncio.TimerHandle | None = None
        self._pausing: asyncio.TimerHandle | None = None
        self._problems: list[Problem] = []
        self._proofs: dict[Work, Proving] = {}
        self._one_proof = asyncio.Lock()
        self._published: dict[str, list[types.Diagnostic] | None] = {}
        for method, (handler, options) in FEATURES.items():
            self.feature(method, options)(handler)

    def changed(self, file: str | None = None) -> None:
        if file and (file in self._published or self.files.work_of(file, afresh=False)):
            self._published[file] = None
        loop = asyncio.get_running_loop()
        self._waiting = self._waiting or loop.call_later(GATHER, self._read)
        if self._pausing:
            self._pausing.cancel()
        self._pausing = loop.call_later(PAUSE, self._paused)

    def _paused(self) -> None:
        """Not every editor tells of changes on the disk."""
        self.files.look_again()
        self._read()

    def _read(self) -> None:
        self._waiting = None
        found = {work: problems_of(self.files, work) for work in open_works(self.files)}
        self._problems = [problem for problems in found.values() for problem in problems]
        sound = {
            work: self.files.source(work)
            for work, problems in found.items()
            if self.prover and work.kind == "adventure" and all(each.severity != "error" for each in problems)
        }
        for work, proving in list(self._proofs.items()):
            if sound.get(work) != proving.source:
                self._proofs.pop(work).task.cancel()
        for work in sound.keys() - self._proofs.keys():
            findings: list[Problem] = []
            self._proofs[work] = Proving(
                sound[work], findings, asyncio.create_task(self._prove(sound[work], findings))
            )
        self._publish()

    async def _prove(self, source: Source, findings: list[Problem]) -> None:
        def tell(finding: Problem) -> None:
            findings.append(finding)
            if not self._waiting:
                self._publish()

        assert self.prover
        await asyncio.sleep(PAUSE)
        async with self._one_proof:
            verdict = await self.prover(source, tell)
        self.window_log_message(types.LogMessageParams(types.MessageType.Info, verdict))

    def _publish(self) -> None:
        now: dict[str, list[types.Diagnostic]] = defaultdict(list)
        for problem in (
            *self._problems,
            *(each for proof in self._proofs.values() for each in proof.findings),
        ):
            now[problem.place.file].append(self.diagnostic(problem))
        for file in sorted(now.keys() | self._published.keys()):
            if self._published.get(file) != now[file]:
                uri = self.positions.uri(file)
                version = self.workspace.get_text_document(uri).version
                self.text_document_publish_diagnostics(
                    types.PublishDiagnosticsParams(uri, now[file], version)
                )
        self._published = dict(now)

    def diagnostic(self, problem: Problem) -> types.Diagnostic:
        return types.Diagnostic(
            self.positions.range(problem.place),
            problem.with_fix,
            types.DiagnosticSeverity[problem.severity.capitalize()],
            problem.code,
            source="lonehand",
        )


def feature(*methods: str, options: object = None) -> Callable[[F], F]:
    def note(handler: F) -> F:
        FEATURES.update(dict.fromkeys(methods, (handler, options)))
        return handler

    return note


@feature(types.INITIALIZED, types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
def _set_up(ls: Server, params: object) -> None:
    folders = [folder.uri for folder in ls.workspace.folders.values()] or [ls.workspace.root_uri]
    ls.files.roots = [Path(ls.positions.file(uri)) for uri in folders if uri]
    ls.positions.codec = ls.workspace.position_codec
    watches = (
        ls.client_capabilities.workspace or types.WorkspaceClientCapabilities()
    ).did_change_watched_files
    if watches and watches.dynamic_registration and isinstance(params, types.InitializedParams):
        watcher = types.FileSystemWatcher("**/*.{yaml,yml,png,jpg,jpeg,webp,svg}")
        options = types.DidChangeWatchedFilesRegistrationOptions([watcher])
        watch = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        ls.client_register_capability(types.RegistrationParams([watch]))


@feature(types.TEXT_DOCUMENT_DID_OPEN, types.TEXT_DOCUMENT_DID_CHANGE)
def _typed(ls: Server, params: types.DidOpenTextDocumentParams | types.DidChangeTextDocumentParams) -> None:
    file = ls.positions.file(uri := params.text_document.uri)
    if file not in ls.files.texts:
        ls.files.look_again()
    ls.files.texts[file] = ls.workspace.get_text_document(uri).source
    ls.changed(file)


@feature(types.TEXT_DOCUMENT_DID_CLOSE)
def _closed(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    ls.files.close(ls.positions.file(params.text_document.uri))
    ls.files.look_again()
    ls.changed()


@feature(types.TEXT_DOCUMENT_DID_SAVE, types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _stored(ls: Server, params: object) -> None:
    ls.files.look_again(at_pictures=True)
    ls.changed()


@feature(types.TEXT_DOCUMENT_COMPLETION, options=types.CompletionOptions(["{", "("]))
def _complete(ls: Server, params: types.CompletionParams) -> types.CompletionList:
    found = complete(ls.files, ls.positions.place(params.text_document.uri, params.position))
    typed = ls.positions.range(found.typed)
    items = [
        types.CompletionItem(
            each.label,
            kind=ICONS.get(each.kind, types.CompletionItemKind.Reference),
            detail=each.kind,
            documentation=_markdown(each.help) if each.help else None,
            text_edit=types.TextEdit(typed, each.text),
        )
        for each in found.suggestions
    ]
    return types.CompletionList(not found.is_whole, items)


@feature(types.TEXT_DOCUMENT_HOVER)
def _hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    found = hover(ls.files, ls.positions.place(params.text_document.uri, params.position))
    return types.Hover(_markdown(found[0]), ls.positions.range(found[1])) if found else None


@feature(types.TEXT_DOCUMENT_DEFINITION)
def _definition(ls: Server, params: types.DefinitionParams) -> list[types.Location]:
    found = names.name_at(ls.files, ls.positions.place(params.text_document.uri, params.position))
    return (
        [ls.positions.location(each.place) for each in names.declarations(ls.files, found[0])]
        if found
        else []
    )


@feature(types.TEXT_DOCUMENT_REFERENCES)
def _references(ls: Server, params: types.ReferenceParams) -> list[types.Location]:
    found = names.name_at(ls.files, ls.positions.place(params.text_document.uri, params.position))
    places = (
        names.references(ls.files, found[0], declared=params.context.include_declaration) if found else []
    )
    return list(map(ls.positions.location, places))


@feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def _outline(ls: Server, params: types.DocumentSymbolParams) -> list[types.DocumentSymbol]:
    file, span = ls.positions.file(params.text_document.uri), ls.positions.range
    return [
        types.DocumentSymbol(
            each.name, types.SymbolKind.Function, span(each.declaration), span(each.place), each.kind
        )
        for each in names.outline(ls.files, [ls.files.work_of(file)])
        if each.declaration and each.place.file == file
    ]


@feature(types.WORKSPACE_SYMBOL)
def _scenes(ls: Server, params: types.WorkspaceSymbolParams) -> list[types.SymbolInformation]:
    return [
        types.SymbolInformation(ls.positions.location(each.place), each.name, types.SymbolKind.Function)
        for each in names.outline(ls.files, open_works(ls.files))
        if params.query.casefold() in each.name.casefold()
    ]


@feature(types.TEXT_DOCUMENT_PREPARE_RENAME)
def _may_rename(ls: Server, params: types.PrepareRenameParams) -> types.Range | None:
    cursor = ls.positions.place(params.text_document.uri, params.position)
    with _refusing():
        return ls.positions.range(renamable(ls.files, cursor)[1]) if ls.files.work_of(cursor.file) else None


@feature(types.TEXT_DOCUMENT_RENAME)
def _rename(ls: Server, params: types.RenameParams) -> types.WorkspaceEdit | None:
    cursor = ls.positions.place(params.text_document.uri, params.position)
    with _refusing():
        edits = rename(ls.files, cursor, params.new_name) if ls.files.work_of(cursor.file) else []
    return ls.positions.changes(edits) if edits else None


@feature(types.TEXT_DOCUMENT_CODE_ACTION, options=types.CodeActionOptions([types.CodeActionKind.QuickFix]))
def _fix(ls: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    selection = ls.positions.place(params.text_document.uri, params.range.start, params.range.end)
    return [
        types.CodeAction(
            title,
            types.CodeActionKind.QuickFix,
            [ls.diagnostic(problem)] if problem else None,
            edit=ls.positions.changes([edit]),
        )
        for title, edit, problem in fixes(ls.files, selection)
    ]


def _markdown(text: str) -> types.MarkupContent:
    return types.MarkupContent(types.MarkupKind.Markdown, text)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        raise JsonRpcException(f"Not renamed: {refused}.", types.LSPErrorCodes.RequestFailed) from None
