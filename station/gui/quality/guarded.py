"""A change that takes a signed-in engineer and a reason."""

from collections.abc import Callable
from functools import partial

from station.admin.accounts import Session
from station.gui.admin.step import Step
from station.gui.dialogs import ask_reason


def ask_and_change(
    screen: Step, title: str, text: str, change: Callable[[Session, str], None]
) -> None:
    def apply(session: Session, why: str) -> None:
        screen.run(lambda _: change(session, why), lambda _: screen.refresh())

    screen.bench.gatekeeper.with_session(
        lambda session: ask_reason(screen, title, text, partial(apply, session))
    )
