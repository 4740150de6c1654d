"""The error of a parser. It has its own module because exported validators carry it."""


class InvalidInput(ValueError):
    """An input that the problem does not allow."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message, line)
        self.message = message
        self.line = line  # from 1; None if the input as a whole is at fault

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message
