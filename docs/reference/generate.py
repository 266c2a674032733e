"""Writes the references of commands, settings and metrics from the code. `make reference` runs it."""

import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import click
from prometheus_client import REGISTRY
from pydantic.fields import FieldInfo

from argraft_cli.main import argraft
from argraft_core.settings import PREFIX, Settings

_ROOT = Path(__file__).parents[2]
_NOTICE = "Generated from the code by `make reference`."


def _import_modules_with(*marks: str) -> None:
    """Only those, since importing the rest would load torch."""
    for folder in (_ROOT / "services", _ROOT / "shared"):
        for path in sorted(folder.rglob("*.py")):
            if any(mark in path.read_text(encoding="utf-8") for mark in marks):
                import_module(".".join(path.relative_to(folder).with_suffix("").parts))


def _commands(context: click.Context) -> Iterator[str]:
    yield f"## {context.command_path}\n\n```text\n{context.get_help()}\n```\n"
    if isinstance(group := context.command, click.Group):
        for name in group.list_commands(context):
            if command := group.get_command(context, name):
                yield from _commands(click.Context(command, context, name))


def commands() -> str:
    context = click.Context(argraft, info_name="argraft", terminal_width=100, **argraft.context_settings)
    return f"# Commands\n\n{_NOTICE}\n\n" + "\n".join(_commands(context))


def _subclasses(base: type[Settings]) -> Iterator[type[Settings]]:
    for kind in base.__subclasses__():
        if kind.__module__.startswith("argraft_"):
            yield kind
            yield from _subclasses(kind)


def _default(field: FieldInfo) -> str:
    if field.default_factory or field.default in (None, "", (), {}) or field.is_required():
        return ""
    return f"`{str(field.default).lower() if isinstance(field.default, bool) else field.default}`"


def _cell(text: str | None) -> str:
    return " ".join((text or "").split()).replace("|", "\\|")


def settings() -> str:
    _import_modules_with("Settings):", "Limits):")
    rows: dict[str, dict[str, str]] = {}
    for kind in _subclasses(Settings):
        for name in vars(kind).get("__annotations__", {}).keys() & kind.model_fields.keys():
            field = kind.model_fields[name]
            row = f"| `{PREFIX}{name.upper()}` | {_default(field)} | {_cell(field.description)} |\n"
            rows.setdefault(kind.__module__.partition(".")[0].removeprefix("argraft_"), {})[name] = row
    page = (
        f"# Settings\n\n{_NOTICE} A flag wins over its variable. Any value may come from a file,\n"
        "whose path is in the same name with `_FILE` added.\n"
    )
    for package, own in sorted(rows.items()):
        page += f"\n## {package}\n\n| Variable | Default | Meaning |\n|---|---|---|\n"
        page += "".join(row for _, row in sorted(own.items()))
    return page


def metrics() -> str:
    _import_modules_with("from prometheus_client")
    rows = {}
    for collector in list(REGISTRY._collector_to_names):
        for family in getattr(collector, "describe", list)():
            if family.name.startswith("argraft_"):
                name = family.name + ("_total" if family.type == "counter" else "")
                labels = ", ".join(getattr(collector, "_labelnames", getattr(family, "_labelnames", ())))
                rows[name] = f"| `{name}` | {family.type} | {labels} | {_cell(family.documentation)} |\n"
    head = f"# Metrics\n\n{_NOTICE}\n\n| Name | Type | Labels | Meaning |\n|---|---|---|---|\n"
    return head + "".join(row for _, row in sorted(rows.items()))


PAGES = {"commands.md": commands, "settings.md": settings, "metrics.md": metrics}

if __name__ == "__main__":
    target = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent
    for file_name, write in PAGES.items():
        (target / file_name).write_text(write(), encoding="utf-8")
