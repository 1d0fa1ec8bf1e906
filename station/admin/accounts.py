"""Engineers' and administrators' accounts. Operators need none."""

import hashlib
import hmac
import math
import secrets
import time
import unicodedata
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Row, func, select

from config.reasons import error
from station.admin import audit
from station.records.database import Database
from station.records.logbooks import users

SHORTEST_PASSWORD = 8
TIME_OUT_S = 15 * 60
FREE_TRIES = 2
LONGEST_DELAY_S = 300
SCRYPT_COST = 2**16


class Role(StrEnum):
    ENGINEER = "engineer"
    ADMINISTRATOR = "administrator"


@dataclass
class Session:
    database: Database
    name: str
    active_at: float = field(default_factory=time.monotonic)

    @property
    def expired(self) -> bool:
        return time.monotonic() - self.active_at > TIME_OUT_S

    @property
    def role(self) -> Role | None:
        """Read anew each time, so that a removed account loses its rights at once."""
        with self.database.reading() as connection:
            user = _user(connection, self.name)
        return Role(user.role) if user and user.role else None

    def keep_alive(self) -> None:
        if not self.expired:
            self.active_at = time.monotonic()

    def end(self) -> None:
        self.active_at = -math.inf

    def require(self, needed: Role = Role.ENGINEER) -> str:
        """Every service that changes the station calls this first. It gives the user's name."""
        if self.expired or (role := self.role) is None:
            raise error("signed_out")
        if needed is Role.ADMINISTRATOR and role is not needed:
            raise error("administrator_needed")
        self.keep_alive()
        return self.name


def accounts(database: Database) -> dict[str, Role | None]:
    with database.reading() as connection:
        rows = connection.execute(select(users.c.name, users.c.role).order_by(users.c.name))
        return {name: Role(role) if role else None for name, role in rows}


def create_first_administrator(database: Database, name: str, password: str) -> str:
    """Gives the recovery code, which is shown once and kept only as a hash."""
    code = _recovery_code()
    row = _new_user(name, password, Role.ADMINISTRATOR) | {"recovery_hash": _hashed(code)}
    with database.writing() as connection:
        if connection.scalar(select(func.count()).select_from(users)):
            raise error("administrator_needed")
        connection.execute(users.insert(), row)
        audit.note(connection, row["name"], "user", row["name"], None, row["role"], "first account")
    return code


def sign_in(database: Database, name: str, password: str) -> Session:
    _verify(database, name := _key(name), password, "password_hash")
    return Session(database, name)


def recover(database: Database, name: str, code: str, password: str) -> str:
    """A new password for the holder of the recovery code. Gives the next code."""
    hashes = {"password_hash": _password_hash(password)}
    _verify(database, name := _key(name), code.strip().upper(), "recovery_hash")
    hashes["recovery_hash"] = _hashed(next_code := _recovery_code())
    with database.writing() as connection:
        connection.execute(users.update().where(users.c.name == name), hashes)
        audit.note(connection, name, "user", name, None, "new password", "recovery code")
    return next_code


def add_user(session: Session, name: str, password: str, role: Role) -> None:
    administrator, row = session.require(Role.ADMINISTRATOR), _new_user(name, password, role)
    with session.database.writing() as connection:
        if _user(connection, row["name"]):
            raise error("user_exists", name=row["name"])
        connection.execute(users.insert(), row)
        audit.note(connection, administrator, "user", row["name"], None, role, "new account")


def set_password(session: Session, name: str, password: str) -> None:
    """One's own or, for an administrator, anyone's."""
    name = _key(name)
    engineer = session.require(Role.ENGINEER if name == session.name else Role.ADMINISTRATOR)
    change = {"password_hash": _password_hash(password), "wrong_tries": 0}
    with session.database.writing() as connection:
        _update(connection, name, change)
        audit.note(connection, engineer, "user", name, None, "new password", "")


def set_role(session: Session, name: str, role: Role | None, why: str) -> None:
    """None closes the account; its name stays, for the audit log."""
    administrator, name = session.require(Role.ADMINISTRATOR), _key(name)
    audit.require_reason(why)
    with session.database.writing() as connection:
        before = _update(connection, name, {"role": role})
        if not connection.scalar(select(func.count()).where(users.c.role == Role.ADMINISTRATOR)):
            raise error("last_administrator")
        audit.note(connection, administrator, "user", name, before.role, role, why)


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _user(connection: Connection, name: str) -> Row[Any] | None:
    return connection.execute(select(users).where(users.c.name == name)).first()


def _update(connection: Connection, name: str, change: dict[str, Any]) -> Row[Any]:
    if (before := _user(connection, name)) is None:
        raise error("user_unknown", name=name)
    connection.execute(users.update().where(users.c.name == name), change)
    return before


def _new_user(name: str, password: str, role: Role) -> dict[str, Any]:
    if not 0 < len(_key(name)) <= 64 or not _key(name).isprintable():
        raise error("name_needed")
    return {
        "name": _key(name),
        "role": role,
        "password_hash": _password_hash(password),
        "wrong_tries": 0,
    }


def _verify(database: Database, name: str, secret: str, column: str) -> None:
    now = datetime.now(UTC)
    # The try is counted before it is checked, so that tries side by side cannot dodge the delay.
    with database.writing() as connection:
        if user := _user(connection, name):
            if user.wrong_tries > FREE_TRIES:
                delay_s = min(2 ** (user.wrong_tries - FREE_TRIES), LONGEST_DELAY_S)
                if 0 <= (waited_s := (now - user.last_wrong_at).total_seconds()) < delay_s:
                    raise error("sign_in_delayed", seconds=math.ceil(delay_s - waited_s))
            _update(connection, name, {"wrong_tries": user.wrong_tries + 1, "last_wrong_at": now})
    stored = (getattr(user, column) if user and user.role else None) or f"{SCRYPT_COST}$00$"
    cost, salt, _ = stored.split("$")
    if not hmac.compare_digest(_hashed(secret, salt, int(cost)), stored):
        raise error("sign_in_refused")
    with database.writing() as connection:
        _update(connection, name, {"wrong_tries": 0})


def _password_hash(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise error("password_too_short", length=SHORTEST_PASSWORD)
    return _hashed(password)


def _hashed(secret: str, salt: str | None = None, cost: int | None = None) -> str:
    salt, cost = salt or secrets.token_hex(16), cost or SCRYPT_COST
    text = unicodedata.normalize("NFKC", secret).encode(errors="replace")
    digest = hashlib.scrypt(text, salt=bytes.fromhex(salt), n=cost, r=8, p=2, maxmem=2048 * cost)
    return f"{cost}${salt}${digest.hex()}"


def _recovery_code() -> str:
    return "-".join(secrets.token_hex(2).upper() for _ in range(5))
