import socket
from contextlib import ExitStack, closing

import pytest
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLabel

from config.reasons import Verdict
from station.gui import plant_links
from station.gui import tester as testing
from station.gui.rig_page import RigPage
from station.records.history import Search, results
from tests.station.plant.postgres import PASSWORD
from tests.station.plant.site import add_copies, postgres, run_motor, site
from tests.station.plc import controller as plc
from tests.station.plc.controller import Controller, free_port, plc_settings
from tests.support import codes, order_for, stored

__all__ = ["postgres", "site"]
PATIENCE_MS = 30_000


@pytest.fixture
def resources(open_station):
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def link(qtbot, open_station, resources):
    def linked(text, real_time=False):
        resources.callback((parent := QObject()).deleteLater)
        tester = testing.Tester(open_station(text, real_time), parent)
        links = resources.enter_context(closing(plant_links.PlantLinks(tester, parent)))
        resources.callback(tester.rig_thread.close)
        return tester, links

    return linked


@pytest.fixture
def with_plc(link, qtbot, resources):
    def linked(real_time=False, **options):
        tester, links = link(plc_settings(port := free_port(), **options), real_time)
        controller = resources.enter_context(closing(Controller(port, lambda: qtbot.wait(5))))
        controller.until(plc.READY)
        return tester, links, controller

    return linked


def test_with_nothing_configured_nothing_shows(link):
    _, links = link("")
    assert (links.status(), links.trouble, links.plant_source()) == ("", (), None)


def test_the_plcs_tests_and_refusals_reach_the_screen(with_plc, qtbot):
    tester, links, controller = with_plc()
    assert links.status() == "PLC linked"
    with qtbot.waitSignal(tester.finished) as finished:
        assert controller.test("A").results[0] == plc.PASS
    assert finished.args[0][0].start.serial == "A"
    for code, serials, motor_type in [
        (110, "B", "x"),
        (205, "B", "bearing"),
        (111, "BC", "dc-motor"),
    ]:
        with qtbot.waitSignal(tester.refused):
            assert controller.test(*serials, motor_type=motor_type).station_code == code


def test_an_operators_test_is_busy_to_the_plc_and_never_its_result(with_plc):
    tester, _, controller = with_plc()
    tester.start(order_for("healthy"))
    assert controller.scan().status & (plc.BUSY | plc.READY) == plc.BUSY
    controller.start("A")
    seen = controller.until(plc.BUSY, is_set=False)
    assert (seen.results[0], seen.codes[0]) == (plc.NOT_STARTED, 200)
    assert [result.clears_motor for result in stored(tester.station)] == [True]


def test_a_lost_heartbeat_aborts_even_while_the_window_hangs(with_plc, qtbot):
    tester, _, controller = with_plc(real_time=True, heartbeat_s=0.7)
    with qtbot.waitSignal(tester.started):
        controller.start("A")
    tester.rig_thread.close()  # waits for the test, with no event handled
    (result,) = stored(tester.station)
    assert result.judgement.verdict is Verdict.ABORTED
    assert codes(result.judgement.reasons) == ["plc_heartbeat_lost"]


def test_a_port_in_use_is_an_alarm_until_it_is_free(link, qtbot, monkeypatch):
    monkeypatch.setattr(plant_links, "RETRY_S", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as other:
        _, links = link(plc_settings(other.getsockname()[1]))
        assert codes(links.trouble) == ["plc_cannot_listen"]
    qtbot.waitUntil(lambda: not links.trouble, timeout=PATIENCE_MS)


def test_a_plant_that_is_down_is_only_a_status(site, link, home, qtbot):
    (home / "plant.password").write_text(PASSWORD)
    tester, links = link(site.settings())
    with qtbot.waitSignal(tester.finished, timeout=PATIENCE_MS):
        tester.start(order_for("healthy"))
    qtbot.waitUntil(lambda: links.status() == "Plant online", timeout=PATIENCE_MS)
    qtbot.waitUntil(lambda: site.count("tests") == 1, timeout=PATIENCE_MS)
    assert list(results(links.plant_source(), Search())) == stored(tester.station)
    site.server.kill()
    qtbot.waitUntil(lambda: links.status().startswith("Plant offline"), timeout=PATIENCE_MS)
    assert links.trouble == ()


def test_the_quality_screens_show_the_whole_plant(site, open_window, home, qtbot):
    other = site.station("other")
    add_copies(other.database, run_motor(other), 122)
    site.forward(other)
    (home / "plant.password").write_text(PASSWORD)
    window = open_window(site.settings())
    quality = window.quality
    window.pages.setCurrentWidget(quality)
    quality.selection.source.setCurrentText("Whole plant")

    def shows(text):
        labels = quality.current.findChildren(QLabel)
        return any(text in label.text() for label in labels if label.isVisible())

    for screen in range(3):
        quality.menu.setCurrentRow(screen)
        qtbot.waitUntil(lambda: shows("123"), timeout=PATIENCE_MS)
    site.server.kill()
    quality.menu.setCurrentRow(0)
    qtbot.waitUntil(lambda: shows("The plant database at"), timeout=PATIENCE_MS)


def test_the_station_is_ready_for_the_plc_again_after_a_rig_check(with_plc, qtbot):
    tester, _, controller = with_plc()
    qtbot.addWidget(page := RigPage(tester))
    page.click_button.click()
    qtbot.waitUntil(lambda: bool(page.checks) and not tester.rig_thread.pending)
    controller.until(plc.READY)
    assert controller.test("A").results[0] == plc.PASS


def test_an_unexpected_error_refuses_the_plcs_start(with_plc, qtbot, monkeypatch):
    tester, _, controller = with_plc()
    with monkeypatch.context() as patch, qtbot.captureExceptions() as raised:
        patch.setattr(tester.station, "prepare", lambda _: 1 / 0)
        controller.start("A")
        controller.until(plc.DONE)
    assert [each[0] for each in raised] == [ZeroDivisionError]
    with qtbot.waitSignal(tester.finished):
        tester.start(order_for("healthy"))
    assert controller.scan().results[0] == plc.NOT_STARTED


def test_a_new_language_waits_until_the_plc_has_its_result(open_window, qtbot, resources):
    window = open_window(plc_settings(port := free_port()))
    controller = resources.enter_context(closing(Controller(port, lambda: qtbot.wait(5))))
    controller.until(plc.READY)
    controller.start("A")
    controller.until(plc.DONE)
    with qtbot.assertNotEmitted(window.outdated):
        window.options.language_chosen.emit()
        for _ in range(80):
            controller.scan()
    with qtbot.waitSignal(window.outdated):
        controller.acknowledge()
