from datetime import UTC, datetime, timedelta

import pytest

from station.admin import accounts, audit, editing, labelling, releasing, shadow
from station.admin.accounts import Role, Session
from station.admin.library import Library
from station.records.logbooks import users
from tests.fakes.failures import fails_with
from tests.support import PASSWORD, administrator


@pytest.fixture
def database(station):
    return station.database


@pytest.fixture
def engineer(database):
    accounts.add_user(administrator(database), "Zoë ", PASSWORD, Role.ENGINEER)
    return accounts.sign_in(database, " ZOË", PASSWORD)


def test_there_is_no_default_account_and_only_one_first(database):
    assert accounts.accounts(database) == {}
    with fails_with("sign_in_refused"):
        accounts.sign_in(database, "admin", "")
    with fails_with("password_too_short"):
        accounts.create_first_administrator(database, "admin", "short")
    administrator(database)
    with fails_with("administrator_needed"):
        accounts.create_first_administrator(database, "another", PASSWORD)


def test_equal_passwords_are_stored_as_different_hashes(engineer, database, home):
    with database.reading() as connection:
        assert len({row.password_hash for row in connection.execute(users.select())}) == 2
    assert all(PASSWORD.encode() not in path.read_bytes() for path in home.glob("station.db*"))


def test_wrong_tries_delay_even_the_right_password(engineer, database):
    for _ in range(3):
        with fails_with("sign_in_refused"):
            accounts.sign_in(database, engineer.name, "wrong")
    with fails_with("sign_in_delayed"):
        accounts.sign_in(database, engineer.name, PASSWORD)
    with database.writing() as connection:
        connection.execute(
            users.update(), {"last_wrong_at": datetime.now(UTC) - timedelta(seconds=3)}
        )
    assert accounts.sign_in(database, engineer.name, PASSWORD).role is Role.ENGINEER


def test_the_recovery_code_works_once(database):
    code = accounts.create_first_administrator(database, "admin", PASSWORD)
    accounts.recover(database, "admin", code.lower(), "a new password")
    assert accounts.sign_in(database, "admin", "a new password").role is Role.ADMINISTRATOR
    with fails_with("sign_in_refused"):
        accounts.recover(database, "admin", code, PASSWORD)


def test_an_engineer_cannot_do_an_administrators_work(engineer, station):
    for attempt in (
        lambda: accounts.add_user(engineer, "third", PASSWORD, Role.ADMINISTRATOR),
        lambda: accounts.set_password(engineer, "admin", PASSWORD),
        lambda: accounts.set_role(engineer, engineer.name, Role.ADMINISTRATOR, "why not"),
        lambda: editing.save_settings(engineer, station.home, "", "why not"),
    ):
        with fails_with("administrator_needed"):
            attempt()
    accounts.set_password(engineer, engineer.name, "my own choice")


@pytest.mark.parametrize("ending", ["time-out", "sign-out", "closed account", "no account"])
def test_the_services_check_the_session_themselves(engineer, station, ending):
    database, recipe = station.database, station.recipe
    if ending == "time-out":
        engineer.active_at -= accounts.TIME_OUT_S + 1
        engineer.keep_alive()
    elif ending == "sign-out":
        engineer.end()
    elif ending == "closed account":
        accounts.set_role(administrator(database), engineer.name, None, "left")
    else:
        engineer = Session(database, "nobody")
    library, before = Library(database, recipe.name, False), audit.entries(database)
    for attempt in (
        lambda: editing.save_recipe(engineer, station.home, library, recipe, "why"),
        lambda: labelling.set_label(engineer, recipe, ["id"], "healthy"),
        lambda: labelling.exclude(engineer, recipe, ["id"]),
        lambda: labelling.undo(engineer, recipe),
        lambda: labelling.import_examples(engineer, recipe, []),
        lambda: releasing.release(engineer, library, recipe, station.active, "name", "why"),
        lambda: releasing.rollback(engineer, recipe.name, "why"),
        lambda: shadow.set_shadow(engineer, recipe, None, False),
    ):
        with fails_with("signed_out"):
            attempt()
    assert audit.entries(database) == before


def test_the_last_administrator_stays(database):
    with fails_with("last_administrator"):
        accounts.set_role(administrator(database), "admin", Role.ENGINEER, "stepping down")
    assert accounts.accounts(database) == {"admin": Role.ADMINISTRATOR}
