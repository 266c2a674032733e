"""The articles that `argraft mine` reads."""

from pathlib import Path

from pydantic import PositiveInt

from argraft_core.errors import BadInput
from argraft_core.limits import Limits
from argraft_core.posts import Markup
from argraft_core.progress import warn
from argraft_formats.decoding import open_content
from argraft_formats.json_rows import is_json
from argraft_formats.limits import FileLimits
from argraft_formats.options import ReadOptions

MARKUPS: dict[str, Markup] = {
    ".txt": "plain",
    ".text": "plain",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
}


class ArticleLimits(Limits):
    max_article_characters: PositiveInt = 2_000_000
    """The longest article that `argraft mine` reads, with its markup."""


def article_files(path: Path) -> list[Path]:
    files = [file for file in sorted(path.rglob("*")) if file.is_file() and file.suffix.lower() in MARKUPS]
    files = [file for file in files if not any(part.startswith(".") for part in file.relative_to(path).parts)]
    if not files:
        raise BadInput(f"{path}: the folder holds no article ({', '.join(MARKUPS)})")
    return files


def is_article(path: Path, options: ReadOptions) -> bool:
    """By its name, unless the user named a format, or it is JSON saved as .txt."""
    markup = None if options.format else MARKUPS.get(path.suffix.lower())
    if markup != "plain":
        return markup is not None
    with path.open("rb") as stream:
        head = stream.read(2**12).decode("utf-8-sig", "replace")
    return not (head.lstrip().startswith(("{", "[{", "[\n")) and is_json(head))


def read_article(path: Path, options: ReadOptions) -> str:
    def note(guess: str) -> None:
        warn(f"{path}: {guess}")

    with path.open("rb") as file, open_content(file, options, FileLimits(), note, "max_map_bytes") as content:
        text = content.whole()
    ArticleLimits().check("max_article_characters", len(text), "the article's length in characters")
    return text
