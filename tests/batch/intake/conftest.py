import io
import tarfile
import zipfile

import pytest

from judge.batch.intake.collect import collect

KNOWN = ["grid-markers", "maze-route", "maze-escape"]


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


@pytest.fixture
def zipped():
    def pack(files):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return buffer.getvalue()

    return pack


@pytest.fixture
def tarred():
    def pack(files, mode="w:gz", links=()):
        buffer = io.BytesIO()
        with tarfile.open(fileobj=buffer, mode=mode) as archive:
            for name, content in files.items():
                info = tarfile.TarInfo(name)
                info.size = len(as_bytes(content))
                archive.addfile(info, io.BytesIO(as_bytes(content)))
            for name, kind, target in links:
                info = tarfile.TarInfo(name)
                info.type, info.linkname = kind, target
                archive.addfile(info)
        return buffer.getvalue()

    return pack


@pytest.fixture
def folder(tmp_path):
    def write(files, name="class"):
        for path, content in files.items():
            (tmp_path / name / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name / path).write_bytes(as_bytes(content))
        return tmp_path / name

    return write


@pytest.fixture
def take_in(folder):
    def run(source, problems=("grid-markers",), **options):
        return collect(folder(source) if isinstance(source, dict) else source, problems, KNOWN, **options)

    return run


@pytest.fixture(params=["folder", "zip", "tar", "zip with a top folder"])
def download(request, folder, zipped, tarred, take_in):
    """The same files in each kind of container."""

    def run(files, problems=("grid-markers",)):
        if request.param == "folder":
            return take_in(files, problems)
        if "top" in request.param:
            files = {f"Week 3/{name}": content for name, content in files.items()} | {
                "__MACOSX/._Week 3": "x"
            }
        name, pack = ("all.tar.gz", tarred) if request.param == "tar" else ("all.zip", zipped)
        return take_in(folder({name: pack(files)}) / name, problems)

    return run


@pytest.fixture
def graded():
    return lambda intake: {
        s.person.author: s.source.files[s.source.main].decode() for s in intake.submissions
    }


@pytest.fixture
def flagged():
    return lambda intake: {flag.person.author: flag.reason for flag in intake.attention}
