import pytest

from support import write_spec


class Folder:
    """The working folder: a project with one spec and one table for each release."""

    def __init__(self, root):
        self.root = root
        self.table = root / "tables/acme-1.0.md"
        self.configure()
        self.spec = self.edit("supported")

    def configure(self, *outputs, regions=""):
        rules = ", ".join(outputs or ['{each: release, path: "tables/{id}-{release}.md"}'])
        self.write("opmatrix.yaml", f"format: 1\noutputs: [{rules}]\nregions: [{regions}]\n")

    def edit(self, status, id="acme", **head):
        body = f"opsets: {{x: {{custom: true}}}}\noperators: {{x: {{Abs: {status}}}}}"
        return write_spec(self.root / f"specs/backends/{id}.yaml", body, id=id, **head)

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def files(self):
        """Every file, also those beside the project."""
        return {path: path.read_bytes() for path in self.root.parent.rglob("*") if path.is_file()}


@pytest.fixture
def project(cli, tmp_path, monkeypatch):
    folder = Folder((tmp_path / "project").resolve())
    monkeypatch.chdir(folder.root)
    return folder


@pytest.fixture
def refused(cli, project):
    """Runs `generate`, which must fail and change nothing, and gives its message."""

    def run(status=2):
        before = project.files()
        message = cli("generate", status=status).stderr
        assert project.files() == before
        return message

    return run
