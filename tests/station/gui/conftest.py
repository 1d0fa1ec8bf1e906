import pytest

from station.gui.theme import apply_theme
from station.gui.window import Window


@pytest.fixture
def open_window(qapp, qtbot, open_station):
    """The real window on a simulated rig. Unless `real_time`, its clock is virtual."""
    apply_theme(qapp)
    windows = []

    def opened(*arguments, **options):
        for earlier in windows:
            earlier.close()
        window = Window(open_station(*arguments, **options))
        windows.append(window)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield opened
    for window in windows:
        window.close()
        window.deleteLater()


@pytest.fixture
def window(open_window):
    return open_window()
