"""`fray` and `fray export`, on a made-up site."""

from urllib.request import urlopen

import pytest

from fray.cli import main
from fray.cli.site import FILE_LIST, SiteServer
from tools.files import read_folder, write_folder
from tools.serving import serving


def make_site(folder, version):
    files = {"index.html": version.encode(), f"app-{version}/code.wasm": b"code"}
    write_folder(folder, files | {FILE_LIST: "\n".join([*files, FILE_LIST]).encode()})
    return folder


@pytest.fixture
def site(tmp_path):
    return make_site(tmp_path / "site", "1")


def export(site, folder):
    return main(["--site", str(site), "export", str(folder)])


def test_it_serves_on_loopback_with_the_right_media_types(site):
    with serving(SiteServer(site)) as server, urlopen(server.url + "app-1/code.wasm") as response:
        assert server.server_address[0] == "127.0.0.1"
        assert response.headers["Content-Type"] == "application/wasm"


def test_a_taken_port_gets_a_plain_message(site, capsys):
    with SiteServer(site) as other:
        assert main(["--site", str(site), "--port", str(other.server_port)]) == 1
    assert f"Port {other.server_port} is already in use" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["70000", "-1", "eighty"])
def test_an_impossible_port_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        main(["--port", port])
    assert "a port is a number" in capsys.readouterr().err


def test_an_unbuilt_checkout_is_told_to_build(tmp_path, capsys):
    assert export(tmp_path, tmp_path / "out") == 1
    assert "make site" in capsys.readouterr().err


def test_export_replaces_an_earlier_export_and_nothing_else(site, tmp_path):
    out, newer = tmp_path / "out", make_site(tmp_path / "newer", "2")
    write_folder(out, {"CNAME": b"mine"})
    assert export(site, out) == 0
    assert export(newer, out) == 0
    assert read_folder(out) == read_folder(newer) | {"CNAME": b"mine"}
    assert not (out / "app-1").exists()


def test_export_will_not_overwrite_another_site(site, tmp_path, capsys):
    write_folder(tmp_path / "blog", {"index.html": b"my blog"})
    assert export(site, tmp_path / "blog") == 1
    assert read_folder(tmp_path / "blog") == {"index.html": b"my blog"}
    assert "Nothing was written" in capsys.readouterr().err


def test_export_deletes_nothing_outside_its_folder(site, tmp_path):
    listed = f"{FILE_LIST}\n../notes.txt".encode()
    write_folder(tmp_path, {"notes.txt": b"mine", f"out/{FILE_LIST}": listed})
    assert export(site, tmp_path / "out") == 0
    assert (tmp_path / "notes.txt").exists()


def test_export_to_a_file_gets_a_plain_message(site, capsys):
    assert export(site, site / "index.html") == 1
    assert "Cannot write to" in capsys.readouterr().err
