"""Failures that are not the submitter's. Each has one owner, and none is ever charged to a submission."""

NOT_ON_WINDOWS = "Gridjudge does not run on Windows itself. Use WSL (`wsl --install`), and install it there."


class JudgeError(Exception):
    """An error that a person can fix. The message says what is wrong, the hint what to do."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.message}\n{self.hint}" if self.hint else self.message


class UsageError(JudgeError):
    """The request is at fault: a missing file, an unknown problem, input past a stated limit."""


class HostError(JudgeError):
    """This machine is at fault: no sandbox, no toolchain, a full disk."""


class SpecError(JudgeError):
    """The problem's author is at fault, at this place in their file."""

    def __init__(self, message: str, hint: str = "", file: str = "", line: int | None = None) -> None:
        super().__init__(message, hint)
        self.file = file
        self.line = line

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {super().__str__()}" if place else super().__str__()
