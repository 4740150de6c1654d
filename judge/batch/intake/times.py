"""Reads dates and times as course systems write them.

`strptime` is not used, because it follows this machine's locale and a download does not. A date such as
01/02/2027 is not read at all, because it can mean two days.
"""

import re
import unicodedata
from datetime import datetime

# English, German, French, Spanish, Portuguese, Italian and Dutch, without accents.
_MONTHS = [
    "january januar janner janvier enero janeiro gennaio januari",
    "february februar fevrier febrero fevereiro febbraio februari",
    "march marz mars marzo marco maart mrt",
    "april avril abril aprile",
    "may mai mayo maio maggio mei",
    "june juni juin junio junho giugno",
    "july juli juillet julio julho luglio",
    "august aout agosto augustus",
    "september septembre septiembre setembro settembre",
    "october oktober octobre octubre outubro ottobre",
    "november novembre noviembre novembro",
    "december dezember decembre diciembre dezembro dicembre",
]
_CLOCK = (
    r"\D*?(?P<before>[ap]m)?\s?(?P<hour>\d\d?)[:_.h]?(?P<minute>\d\d)(?:[:_.](?P<second>\d\d))?"
    r"\s?(?:(?P<after>[ap])\.? ?m\.?)?$"
)
_DATES = [
    re.compile(date + _CLOCK)
    for date in (
        r"\b(?P<day>\d\d?)\.?(?: de)? (?P<month>[a-z]{3,})\.?(?: de)?,? (?P<year>\d{4})",
        r"\b(?P<month>[a-z]{3,})\.? (?P<day>\d\d?),? (?P<year>\d{4})",
        r"(?P<year>\d{4})[年년] ?(?P<month>\d\d?)[月월] ?(?P<day>\d\d?)[日일]",
    )
]
_HALVES = {"午前": "am", "上午": "am", "오전": "am", "午後": "pm", "下午": "pm", "오후": "pm"}
_SECONDS = {"year": 365 * 86400, "day": 86400, "hour": 3600, "min": 60, "sec": 1}


def parse_time(text: str) -> datetime | None:
    """Returns the time in `text`, with a time zone only if the text has one. None if it cannot be read."""
    text = " ".join(text[:200].split())
    try:
        if re.match(r"\d{4}-\d\d-\d\d[ T]\d", text):
            return datetime.fromisoformat(re.sub(r" (?=Z$|[+-]\d)", "", text.replace("UTC", "Z")))
        for word, half in _HALVES.items():
            text = text.replace(word, half)
        letters = (c for c in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(c))
        plain = unicodedata.normalize("NFC", "".join(letters))
        return next((_time_of(found) for date in _DATES if (found := date.search(plain))), None)
    except ValueError:
        return None


def _time_of(found: re.Match[str]) -> datetime:
    hour = int(found["hour"])
    if half := found["before"] or found["after"]:
        hour = hour % 12 + (12 if half.startswith("p") else 0)
    date = int(found["year"]), _month(found["month"]), int(found["day"])
    return datetime(*date, hour, int(found["minute"]), int(found["second"] or 0))


def _month(word: str) -> int:
    """Returns the number of a month, given as a number, a name or an abbreviation."""
    if word.isdigit():
        return int(word)
    [month] = (number for number, names in enumerate(_MONTHS, 1) if f" {word}" in f" {names}")
    return month


def parse_duration(text: str) -> int:
    """Returns the seconds in English text such as "2 days 3 hours"."""
    parts = re.findall(rf"(\d{{1,6}}) ({'|'.join(_SECONDS)})", text)
    return sum(int(count) * _SECONDS[unit] for count, unit in parts)
