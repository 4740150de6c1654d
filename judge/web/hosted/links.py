"""The files that hold the links. They are the only place where a token is kept."""

import codecs
import os
import re
from collections.abc import Iterable
from pathlib import Path

from judge.core.output import output_folder
from judge.hosting.records import Participant
from judge.hosting.tokens import hash_of
from judge.report.gradebooks.sheet import sheet, text

PARTICIPANTS = "links.csv"
ORGANISER = "organiser-link.txt"


class Links:
    def __init__(self, folder: Path, origin: str) -> None:
        self._folder, self._origin = folder, origin
        files = [*folder.glob("links*.csv"), *folder.glob("organiser-link*.txt")]
        found = (token for file in files for token in re.findall(rb"#token=([\w-]+)", file.read_bytes()))
        self._tokens = {hash_of(token): token for token in map(bytes.decode, found)}

    def has(self, token_hash: str) -> bool:
        return token_hash in self._tokens

    def link(self, token: str, page: str = "/") -> str:
        return f"{self._origin}{page}#token={token}"

    def write(self, participants: Iterable[Participant], *new_tokens: str) -> Path:
        """Writes everyone's link. It is blank if its file was deleted; the link itself still works."""
        self._tokens |= {hash_of(token): token for token in new_tokens}
        rows = [["name", "link"]]
        for participant in participants:
            token = self._tokens.get(participant.token_hash)
            rows.append([text(participant.person.author), self.link(token) if token else ""])
        content = sheet(rows)
        plain = content.removeprefix(codecs.BOM_UTF8)  # only Excel needs the mark, and only beyond ASCII
        return self._save(PARTICIPANTS, plain if plain.isascii() else content)

    def write_organisers(self, token_hash: str, *new_tokens: str) -> tuple[Path, str]:
        """Returns the file and the link."""
        self._tokens |= {hash_of(token): token for token in new_tokens}
        link = self.link(self._tokens[token_hash], "/organiser")
        return self._save(ORGANISER, f"{link}\n".encode()), link

    def _save(self, name: str, content: bytes) -> Path:
        with output_folder(self._folder) as folder:
            path = folder.write(name, content)
        path.chmod(0o600)
        for written in path, self._folder:  # a link that a power cut loses cannot be made again
            descriptor = os.open(written, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
        return path
