import itertools
import subprocess
import sys
import wave
import zipfile

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from config.preferences import load_preferences
from config.reasons import Verdict, reason
from station.gui import chimes
from station.gui.application import Screen
from station.gui.sign_in import SignInForm
from station.gui.theme import VERDICT_COLOURS
from station.gui.translations import use_language
from tests.support import PASSWORD, administrator, cli, stored

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
EYES = {
    "normal": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])


def seen(colour, eye):
    """In CIELAB."""
    linear = (np.array(eye) @ np.array(QColor(colour).getRgbF()[:3]) ** 2.2).clip(0.001, 1)
    x, y, z = np.cbrt(TO_XYZ @ linear)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("eye", EYES)
def test_pass_and_fail_differ_from_every_other_verdict_for_every_eye(eye):
    for one, other in itertools.product((Verdict.PASS, Verdict.FAIL), Verdict):
        apart = seen(VERDICT_COLOURS[one][0], EYES[eye]) - seen(
            VERDICT_COLOURS[other][0], EYES[eye]
        )
        assert one is other or np.linalg.norm(apart) > 30


def test_a_foot_switch_starts_and_each_outcome_has_its_sound(qtbot, window, monkeypatch):
    heard = []
    monkeypatch.setattr(chimes, "play", heard.append)
    for count, load in enumerate(("healthy", "loud_noise", "empty_nest"), start=1):
        window.next_motor.setCurrentIndex(window.next_motor.findData(load))
        qtbot.keyClick(window.operator.serials[1], Qt.Key.Key_F12)
        qtbot.waitUntil(lambda count=count: len(heard) == count)
    pitches = []
    for path in heard:
        with wave.open(str(path)) as file:
            samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        pitches.append(np.abs(np.fft.rfft(samples)).argmax() * chimes.RATE_HZ / len(samples))
    assert pitches == pytest.approx([1320, 196, 523], abs=10)

    window.options.sounds.toggle()
    window.operator.start()
    qtbot.waitUntil(lambda: len(stored(window.tester.station)) == 4 and not window.tester.job)
    qtbot.wait(20)
    assert len(heard) == 3
    assert not load_preferences(window.tester.station.home).sounds


@pytest.fixture
def kiosk(qapp, station):
    screen = Screen(qapp, station, kiosk=True)
    yield screen
    screen.window.shut()
    use_language(qapp, "en")


def test_a_kiosk_fills_the_screen_and_closes_only_after_a_sign_in(kiosk, station, qtbot):
    administrator(station.database)
    window = kiosk.window
    assert window.isFullScreen()
    window.close()
    assert window.isVisible()
    (form,) = [each for each in window.findChildren(SignInForm) if each.isVisible()]
    form.name.setText("admin")
    form.password.setText(PASSWORD)
    form.submit.click()
    qtbot.waitUntil(lambda: not window.isVisible())


def test_one_click_saves_a_support_bundle_with_no_secrets(window, qtbot, home):
    administrator(window.tester.station.database)
    (home / "plant.password").write_text("plant secret")
    with (home / "station.toml").open("a") as settings:
        settings.write("\n# password: noted secret")
    (home / "logs").mkdir(exist_ok=True)
    (home / "logs/station.log").write_text("a line of the log")
    window.operator.start()
    qtbot.waitUntil(lambda: not window.tester.job)
    window.options.support.trigger()
    qtbot.waitUntil(lambda: not window.options.writer.pending)
    with zipfile.ZipFile(next(home.glob("support-*.zip"))) as bundle:
        content = b"".join(map(bundle.read, bundle.namelist()))
    assert all(part in content for part in (b"a line of the log", b"SIM-", b"numpy", b"shunt_ohm"))
    assert not any(secret in content for secret in (b" secret", PASSWORD.encode(), b"256$"))


def test_a_broken_station_still_makes_its_bundle(home, tmp_path):
    (home / "station.toml").write_text('[plant]\naddress = "postgresql://me:hidden@localhost/db"')
    assert cli("support", tmp_path / "bundle.zip").status == 0
    with zipfile.ZipFile(tmp_path / "bundle.zip") as bundle:
        assert b"no password" in bundle.read("station.toml.error.txt")
        assert not any(b"hidden" in bundle.read(name) for name in bundle.namelist())


def test_an_unexpected_error_shows_beside_a_full_strip_of_alarms(open_window, qtbot):
    window = open_window()
    window.tester.station.start_up_trouble = (reason("guardian_lost"),) * 3
    window.show_crash(reason("unexpected_error", detail="ZeroDivisionError()"))
    qtbot.waitUntil(lambda: "ZeroDivisionError" in window.alarm.text())
    assert str(reason("guardian_lost")) in window.alarm.text()


def test_an_unexpected_error_at_launch_is_logged(home):
    launch = "import station.cli, station.rig; station.rig.build_rig = None; station.cli.main()"
    ran = subprocess.run([sys.executable, "-c", launch], capture_output=True, timeout=60)
    assert ran.returncode == 2
    assert "Traceback" in (home / "logs/station.log").read_text(encoding="utf-8")
