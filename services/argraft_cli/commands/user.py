"""`argraft user`: accounts and API tokens, on a running server."""

import sys
from collections.abc import Sequence
from typing import Any

import click

from argraft_cli.output import json_option, print_json, print_table, wants_json

_ROLE = click.Choice(["admin", "moderator", "contributor", "read-only"])
_USER_COLUMNS = ("name", "role", "disabled", "has_password")

_password_option = click.option(
    "--password", is_flag=True, help="Ask for a password, or read it from standard input's first line."
)


@click.group("user")
def command() -> None:
    """Manage accounts and API tokens.

    \b
    Example:
      argraft user add ann --role moderator
      argraft user link ann
    """


@command.command("list")
@json_option
def list_users(as_json: bool) -> None:
    """List the users.

    \b
    Example:
      argraft user list
    """
    _print(_request("GET", "users")["users"], _USER_COLUMNS, as_json)


@command.command()
@click.argument("name")
@click.option("--role", type=_ROLE, required=True, help="What the user may do.")
@_password_option
@json_option
def add(name: str, role: str, password: bool, as_json: bool) -> None:
    """Add a user. Without a password, they sign in by `argraft user link`.

    \b
    Example:
      argraft user add ann --role moderator --password
    """
    fields = {"name": name, "role": role, "password": _read_password() if password else None}
    _print([_request("POST", "users", fields=fields)], _USER_COLUMNS, as_json)


@command.command()
@click.argument("name")
@click.option("--role", type=_ROLE, help="What the user may do.")
@_password_option
@click.option("--disable/--enable", default=None, help="Stop the user's sessions and tokens, or allow them.")
@json_option
def change(name: str, role: str | None, password: bool, disable: bool | None, as_json: bool) -> None:
    """Change a user's role or password, or disable them.

    \b
    Example:
      argraft user change ann --disable
    """
    if role is None and disable is None and not password:
        raise click.UsageError("give --role, --password, --disable or --enable")
    fields = {"role": role, "password": _read_password() if password else None, "disabled": disable}
    _print([_request("PATCH", "users", name, fields=fields)], _USER_COLUMNS, as_json)


@command.command()
@click.argument("name")
def link(name: str) -> None:
    """Print a link that signs a user in once.

    \b
    Example:
      argraft user link admin
    """
    from argraft_cli.remote import Server, route

    with Server.find() as server:
        made = server.request("POST", route("users", name, "sign-in-link"))
        click.echo(f"{server.url}/sign-in#token={made['secret']}")


@command.command()
@click.argument("name")
@click.option("--label", default="", help="What the token is for.")
def token(name: str, label: str) -> None:
    """Make an API token with a user's role, and print it this once.

    \b
    Example:
      argraft user token ann --label "forum bridge"
    """
    click.echo(_request("POST", "tokens", fields={"name": name, "label": label})["secret"])


@command.command()
@json_option
def tokens(as_json: bool) -> None:
    """List the API tokens, without their secrets.

    \b
    Example:
      argraft user tokens
    """
    _print(_request("GET", "tokens")["tokens"], ("id", "name", "label", "created_at"), as_json)


@command.command()
@click.argument("token_id")
def revoke(token_id: str) -> None:
    """Revoke an API token, by the id that `argraft user tokens` shows.

    \b
    Example:
      argraft user revoke 3f9c2a71d0b4
    """
    _request("DELETE", "tokens", token_id)


def _request(method: str, *path: str, fields: object = None) -> Any:
    from argraft_cli.remote import Server, route

    with Server.find() as server:
        return server.request(method, route(*path), json=fields)


def _read_password() -> str:
    if sys.stdin.isatty():
        return str(click.prompt("Password", hide_input=True, confirmation_prompt=True, err=True))
    return sys.stdin.readline().rstrip("\r\n")


def _print(rows: Sequence[dict[str, object]], columns: Sequence[str], as_json: bool) -> None:
    if wants_json(as_json):
        for row in rows:
            print_json(row)
    else:
        print_table(
            [name.replace("_", " ") for name in columns], ([row[name] for name in columns] for row in rows)
        )
