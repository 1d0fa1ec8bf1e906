"""`user` and `audit`."""

from dataclasses import asdict
from typing import Annotated, Literal

import typer

from config.wording import local_minute
from station.cli.desk import User, Why, records, signed_in
from station.cli.options import AsJson
from station.cli.output import print_json, tell

user = typer.Typer(
    name="user", help="Engineers' and administrators' accounts.", no_args_is_help=True
)


def _new_password() -> str:
    return typer.prompt("New password", hide_input=True, confirmation_prompt=True, err=True)


def _print_code(code: str) -> None:
    print(f"Recovery code, shown only now; keep it safe: {code}")


@user.command("list")
def list_users() -> None:
    """List the accounts and their roles."""
    from station.admin import accounts

    with records() as database:
        found = accounts.accounts(database)
    for name, role in found.items():
        print(f"{role or 'closed':<15}{name}")
    if not found:
        tell("No accounts yet. `user add NAME` makes the first administrator.")


@user.command()
def add(
    name: str, role: Literal["engineer", "administrator"] = "engineer", user: User = None
) -> None:
    """Add an account. A station's first is its administrator, and needs no sign-in."""
    from station.admin import accounts

    with records() as database:
        if accounts.accounts(database):
            accounts.add_user(signed_in(database, user), name, _new_password(), accounts.Role(role))
        else:
            _print_code(accounts.create_first_administrator(database, name, _new_password()))


@user.command()
def password(name: str, user: User = None) -> None:
    """Set your own password or, as an administrator, anyone's."""
    from station.admin import accounts

    with records() as database:
        accounts.set_password(signed_in(database, user), name, _new_password())


@user.command()
def role(
    name: str, role: Literal["engineer", "administrator", "closed"], why: Why, user: User = None
) -> None:
    """Change an account's role, or close it."""
    from station.admin import accounts

    with records() as database:
        new_role = None if role == "closed" else accounts.Role(role)
        accounts.set_role(signed_in(database, user), name, new_role, why)


@user.command()
def recover(name: str) -> None:
    """Set a new password with the first administrator's recovery code."""
    from station.admin import accounts

    with records() as database:
        code = typer.prompt("Recovery code", err=True)
        _print_code(accounts.recover(database, name, code, _new_password()))


def audit(
    last: Annotated[int | None, typer.Option(min=1, help="Only this many of the latest.")] = None,
    as_json: AsJson = False,
) -> None:
    """List who changed what, when, from what, and why."""
    from station.admin.audit import entries, in_brief

    with records() as database:
        for entry in reversed(entries(database, last)):
            if as_json:
                print_json(asdict(entry) | {"at": entry.at.isoformat()})
            else:
                change = f"{in_brief(entry.before) or '-'} -> {in_brief(entry.after) or '-'}"
                what = f"{entry.topic} {entry.subject}: {change}"
                print(local_minute(entry.at), entry.engineer, what, entry.reason, sep="  ")
