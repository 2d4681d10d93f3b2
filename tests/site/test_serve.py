"""`opmatrix site serve`, as a process."""

import http.client
import socket
import subprocess
import time

import pytest
from site_projects import COMMAND, host_site, tiny

from support import ROOT

SCALE = "/operators/com.solo/scale/"


class Server:
    def __init__(self, project):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.project, self.log = project, project / "serve.log"
        command = (*COMMAND, "site", "serve", "-a", f"127.0.0.1:{self.port}")
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, cwd=project, stdout=log, stderr=log)

    def get(self, path):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=10)
        try:
            connection.request("GET", path)
            return connection.getresponse().read().decode()
        except OSError:
            return ""
        finally:
            connection.close()

    def until(self, condition):
        deadline = time.monotonic() + 45
        while not condition():
            assert self.process.poll() is None, self.log.read_text()
            assert time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.1)


@pytest.fixture
def server(tmp_path):
    server = Server(tiny(tmp_path))
    try:
        server.until(lambda: "first note" in server.get(SCALE))
        yield server
    finally:
        server.process.terminate()
        server.process.wait()
    assert "Traceback" not in server.log.read_text()


def test_it_survives_a_broken_spec_and_rebuilds_once_that_is_mended(server):
    spec = server.project / "specs/backends/solo.json"
    sound = spec.read_text()
    spec.write_text(sound[:-9])
    server.until(lambda: "Keeping the last good pages" in server.log.read_text())
    assert "solo.json:" in server.log.read_text()
    assert "first note" in server.get(SCALE)
    spec.write_text(sound.replace("first note", "second note"))
    server.until(lambda: "second note" in server.get(SCALE))


def test_it_survives_a_broken_template_and_rebuilds_once_that_is_mended(server):
    template = server.project / "templates/site/home.md.j2"
    template.parent.mkdir(parents=True)
    template.write_text("{% if %}")
    server.until(lambda: "Keeping the last good pages" in server.log.read_text())
    template.write_text((ROOT / "templates/site/home.md.j2").read_text() + "\nOur footer\n")
    server.until(lambda: "Our footer" in server.get("/"))


def test_our_section_of_their_site_follows_the_spec(tmp_path):
    server = Server(host_site(tmp_path))
    try:
        server.until(lambda: "first note" in server.get(f"/operator-support{SCALE}"))
        spec = tmp_path / "specs/backends/solo.json"
        spec.write_text(spec.read_text().replace("first note", "second note"))
        server.until(lambda: "second note" in server.get(f"/operator-support{SCALE}"))
        assert "Install" in server.get("/install/")
    finally:
        server.process.terminate()
        server.process.wait()


def test_a_port_in_use_is_an_error_with_a_mend(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = (*COMMAND, "site", "serve", "-a", f"127.0.0.1:{taken.getsockname()[1]}")
        done = subprocess.run(
            command, cwd=tiny(tmp_path), capture_output=True, text=True, timeout=60
        )
    assert done.returncode == 2
    assert "choose another address" in done.stderr
