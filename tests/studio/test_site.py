import json
import re
from http.server import ThreadingHTTPServer
from queue import SimpleQueue

import pytest

from lonehand.studio import libraries, site
from lonehand.workbench import export
from lonehand.workbench.export_folder import NotExported
from tests.ui.shell import Shell


@pytest.fixture
def node_modules(tmp_path):
    for name, (version, module) in libraries.PACKAGES.items():
        (tmp_path / name / module).parent.mkdir(parents=True)
        (tmp_path / name / module).write_text(name)
        (tmp_path / name / "package.json").write_text(json.dumps({"version": version}))
    (tmp_path / "pyodide").mkdir()
    for name in (*export.RUNTIME_FILES, export.RUNTIME_GLUE[0]):
        (tmp_path / "pyodide" / name).write_text('{"info": {"python": "3.14.0"}}')
    return tmp_path


@pytest.fixture
def without_python(monkeypatch):
    """Zipping it is slow."""
    monkeypatch.setattr(site, "_python", list)


def test_with_a_runtime_the_page_names_only_its_own_files(node_modules, without_python):
    files = site.studio_files(node_modules)
    page = files["index.html"].decode()
    assert "https:" not in page
    imports = json.loads(re.search(r'"importmap">(.*?)<', page)[1])["imports"]
    assert all(files[imports[name][2:]] == name.encode() for name in libraries.PACKAGES)
    assert set(re.findall(r'(?:src|href)="(?!data:)(.*?)"', page)) <= files.keys()


def test_a_package_of_another_version_is_refused_with_the_line_that_installs_it(node_modules):
    (node_modules / "marked" / "package.json").write_text('{"version": "1.0.0"}')
    with pytest.raises(NotExported, match=r"(?s)does not have marked .*npm install pyodide@.* marked@"):
        site.studio_files(node_modules)


def test_the_page_imports_only_what_is_pinned():
    code = "".join(path.read_text("utf-8") for path in site.PAGE.glob("*.js"))
    assert set(re.findall(r'(?m)^import .* from "([^.].*)";', code)) <= libraries.PACKAGES.keys()


def test_the_workers_have_all_that_an_export_copies_and_its_licences():
    names = {name for name, _ in site._python()}
    assert {name for name, _ in export._modules()} <= names
    assert {f"lonehand/ui/web/page/{path.name}" for path in export.PAGE.iterdir()} <= names
    assert sum(name.endswith(".dist-info/METADATA") for name in names) == len(site.LIBRARIES)


def test_a_new_studio_replaces_the_old_and_leaves_other_files(tmp_path, without_python, monkeypatch):
    shell, out = Shell(tmp_path), tmp_path / "site"
    shell.run("studio", "--out", out)
    (out / "CNAME").write_text("mine")
    monkeypatch.setattr(site, "GUIDE", ["studio"])
    shell.run("studio", "--out", out)
    [guide] = out.glob("studio-*/guide.json")
    assert (list(json.loads(guide.read_bytes())), (out / "CNAME").read_text()) == (["studio"], "mine")


def test_it_is_served_to_this_machine_alone_and_opened(tmp_path, without_python, monkeypatch):
    opened, served = SimpleQueue(), []
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr(ThreadingHTTPServer, "serve_forever", lambda self: served.append(self.server_address))
    Shell(tmp_path).run("studio", "--port", 0)
    [(host, port)] = served
    assert (host, opened.get(timeout=5)) == ("127.0.0.1", f"http://127.0.0.1:{port}/")
