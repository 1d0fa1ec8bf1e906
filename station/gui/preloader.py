"""The slow imports of the Admin and Quality tabs, made off the GUI thread at first need."""

from collections.abc import Callable

from station.gui.background import Background


def _import_services() -> None:
    import drivers.simulator.lots  # noqa: F401
    import station.admin.labelling
    import station.admin.looking
    import station.quality.anova
    import station.quality.tables  # noqa: F401


class Preloader(Background):
    def load(self, then: Callable[[], object] = lambda: None) -> None:
        self.run(_import_services, lambda _: then(), lambda _: None)
