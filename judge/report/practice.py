"""Words that the practiser's screens and pages share."""

from judge.practice.records import Help
from judge.report.wording import counted


def clock(seconds: float) -> str:
    minutes, seconds = divmod(int(seconds), 60)
    return f"{minutes}:{seconds:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def help_words(help: Help) -> str:
    return ", ".join([counted(help.hints, "hint")] * bool(help.hints) + ["model solution"] * help.solution)
