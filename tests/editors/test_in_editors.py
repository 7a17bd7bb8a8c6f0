"""The lines for Neovim, in Neovim, and the package for VS Code."""

import json
import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

EDITORS = Path(__file__).parents[2] / "editors"

TYPED = """\
title: Gate
scenes:
  gate:
    text: "Yes, ma'am," he says. 🧅
    go: yard
  yard: {text: 🧅, go: gate}
"""
PLAY = "adventure: .\nhero: Mara\nsteps:\n  - expect: {scene: gate}\n"
SESSION = """
local function codes() return vim.tbl_map(function(each) return each.code end, vim.diagnostic.get(0)) end
local function until_shown(code)
  assert(vim.wait(60000, function() return vim.tbl_contains(codes(), code) end), vim.inspect(codes()))
end
local function ask(method, params)
  local answer = vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 60000)[1]
  return assert(answer.result, vim.inspect(answer))
end

vim.cmd("edit adventure.yaml")
until_shown("needs-quotes")
vim.api.nvim_win_set_cursor(0, { 4, 12 })
local range = vim.tbl_extend("force", vim.lsp.util.make_range_params(), { context = { diagnostics = {} } })
vim.lsp.util.apply_workspace_edit(ask("codeAction", range)[1].edit, "utf-16")
until_shown("endless-loop")
vim.cmd("normal! G$h")
local here = vim.tbl_extend("force", vim.lsp.util.make_position_params(), { newName = "porch" })
assert(ask("definition", here)[1].range.start.line == 2)
vim.lsp.util.apply_workspace_edit(ask("rename", here), "utf-16")
vim.cmd("wall")
"""


def test_neovim_quotes_proves_and_renames(tmp_path):
    for name, text in (("adventure.yaml", TYPED), ("a.play.yaml", PLAY), ("session.lua", SESSION)):
        (tmp_path / name).write_text(text, "utf-8")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        [
            "nvim",
            "--headless",
            "-n",
            "-i",
            "NONE",
            "-u",
            EDITORS / "neovim.lua",
            "+luafile session.lua",
            "+qa!",
        ],
        cwd=tmp_path,
        env=os.environ | {"PATH": path, "XDG_CACHE_HOME": str(tmp_path / ".cache")},
        capture_output=True,
        timeout=200,
    )
    quoted = TYPED.replace(""""Yes, ma'am," he says. 🧅""", """'"Yes, ma''am," he says. 🧅'""")
    wanted = quoted.replace("gate:", "porch:\n    was: gate").replace("go: gate", "go: porch")
    assert (tmp_path / "adventure.yaml").read_text("utf-8") == wanted, done.stderr.decode()
    assert (tmp_path / "a.play.yaml").read_text() == PLAY.replace("gate", "porch")


def test_the_extension_is_packaged_with_its_client_and_claims_no_language(tmp_path):
    subprocess.run([EDITORS / "vscode/package.sh", tmp_path], check=True)
    ZipFile(tmp_path / "lonehand.vsix").extractall(tmp_path)
    extension = tmp_path / "extension"
    assert "languages" not in json.loads((extension / "package.json").read_text())["contributes"]
    script = "require.resolve('vscode-languageclient/node'); require('vscode-languageserver-protocol/node')"
    for words in (["--check", "extension.js"], ["--eval", script]):
        subprocess.run(["node", *words], cwd=extension, check=True)
