import base64
import re
import shutil
from html import unescape
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QAbstractButton, QHeaderView, QLabel, QListWidget

from config.languages import LANGUAGES
from config.preferences import load_preferences
from config.reasons import Verdict
from models.studies.protocols import Protocol
from station.active_model import DEMONSTRATION_FILE
from station.gui.admin.report_view import FIGURE
from station.gui.application import Screen
from station.gui.background import Background
from station.gui.translations import FOLDER, use_language
from station.gui.translations.__main__ import update
from station.gui.words import percentage, step_name
from tests.support import administrator, cli, nests

TRANSLATED = [language for language in LANGUAGES if language != "en"]
# Commands, options, setting keys, file names, keys and the good label are typed as they stand.
LITERAL = re.compile(
    r"`.+?`|--[a-z-]+|\b[a-z]+[._][a-z_.]*[a-z]|\bF\d+\b|\bEsc\b|\bCtrl\b|\bhealthy\b|&", re.ASCII
)


def messages(path):
    return {
        (context.findtext("name"), message.findtext("source")): message.find("translation")
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def placeholders(text):
    return sorted(field[1:] for field in Formatter().parse(text) if field[1] is not None)


@pytest.fixture
def speak(qapp):
    yield lambda language: use_language(qapp, language)
    use_language(qapp, "en")


def test_every_text_of_the_source_is_gathered(tmp_path):
    for language in TRANSLATED:
        shutil.copy(FOLDER / f"{language}.ts", tmp_path)
    update(tmp_path)
    for name in (f"{language}.ts" for language in TRANSLATED):
        assert messages(FOLDER / name).keys() == messages(tmp_path / name).keys()


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_text_is_translated_and_compiled(language, speak):
    speak(language)
    for (context, source), translation in messages(FOLDER / f"{language}.ts").items():
        assert translation.text, source
        assert translation.get("type") is None, source
        assert QCoreApplication.translate(context, source) == translation.text


@pytest.mark.parametrize("language", TRANSLATED)
def test_translations_keep_placeholders_and_what_is_typed(language):
    for (_, source), translation in messages(FOLDER / f"{language}.ts").items():
        text = translation.text or ""
        assert placeholders(text) == placeholders(source), source
        assert text.count(" {unit}") == source.count(" {unit}"), source  # dropped with its space
        assert [each for each in LITERAL.findall(source) if each not in text] == [], source


def test_progress_steps_and_unknown_rates_are_translated(speak):
    speak("de")
    assert step_name("Reading recordings") == "Aufzeichnungen werden gelesen"
    assert step_name("Validating 1.5 s tests") == "Validierung mit 1.5 s Prüfdauer"
    for protocol in Protocol:
        assert step_name(f"SVM grid after gvfs, {protocol}").startswith("SVM-Rastersuche nach gvfs")
        assert protocol not in step_name(f"k-NN, {protocol}")
    assert step_name("A step with no term") == "A step with no term"
    assert (percentage(None), percentage(0.03)) == ("unbekannt", "3.0 %")


def visible_text(page):
    """With that of the figures."""
    html = page.read_text(encoding="utf-8")
    figures = [base64.b64decode(each).decode() for each in FIGURE.findall(html)]
    return {unescape(text) for part in (html, *figures) for text in re.findall(">([^<]+)<", part)}


def test_no_phrase_of_a_report_or_a_certificate_stays_in_english(tmp_path):
    for fault in ("healthy", "loud_noise"):
        cli("run", "--serial", f"M-{fault}", "--lot", "L1", "--fault", fault)
    page = tmp_path / "page.html"
    for command, title in (
        (("model", "report", DEMONSTRATION_FILE, page), "学习限值"),
        (("certificate", "--serial", "M-loud_noise", "--out", page), "测试证书"),
        (("certificate", "--lot", "L1", "--out", page), "测试证书"),
    ):
        assert cli(*command, "--language", "zh_CN").status == 0
        texts = visible_text(page)
        assert title in texts
        phrases = [text for text in texts if re.search(r"[A-Za-z]{2} [a-z]{2}", text)]
        assert [text for text in phrases if "{" not in text] == []  # braces are style sheets


def run_motor(qtbot, window, load):
    window.next_motor.setCurrentIndex(window.next_motor.findData(load))
    with qtbot.waitSignal(window.tester.finished):
        window.operator.start()
    return window.operator.cards[1]


@pytest.fixture
def screen(qapp, station, speak):
    screen = Screen(qapp, station, kiosk=False)
    yield screen
    screen.window.shut()
    screen.window.deleteLater()


def test_the_menu_rebuilds_the_window_in_each_language(screen, qtbot, home):
    screen.window.operator.lot.setText("L7")
    for language, tab, word, fault, reason in (
        ("zh_CN", "测试", "不合格", "堵转", "电机未转动"),
        ("de", "Prüfen", "NIO", "Rotor blockiert", "Der Motor drehte nicht"),
        ("es", "Prueba", "NO PASA", "Rotor bloqueado", "El motor no giró"),
        ("en", "Test", "FAIL", "Locked rotor", "The motor did not turn"),
    ):
        old = screen.window
        actions = {action.text(): action for action in old.options.menu().actions()}
        actions[LANGUAGES[language]].trigger()
        qtbot.waitUntil(lambda old=old: screen.window is not old)
        window = screen.window
        assert window.isVisible()
        assert window.tabs.buttons()[0].text() == tab
        assert window.operator.lot.text() == "L7"
        assert load_preferences(home).language == language
        if language != "zh_CN":  # the last verdict stays on the screen
            assert window.operator.cards[1].word == word
        card = run_motor(qtbot, window, "locked_rotor")
        assert (card.verdict, card.word) == (Verdict.FAIL, word)
        assert card.headline.startswith(fault)
        assert card.details[0].startswith(reason)


def pages(window):
    """Shows each tab, Quality screen and Admin step in turn, and yields its name."""
    for tab in window.tabs.buttons():
        tab.click()
        yield tab.text()
    window.gatekeeper.begin(administrator(window.tester.station.database))
    for tab, page in zip(
        window.tabs.buttons()[2:], (window.quality, window.admin.desk), strict=True
    ):
        tab.click()
        for place in range(page.menu.count()):
            page.menu.setCurrentRow(place)
            yield page.menu.item(place).text()


def clipped(window):
    for widget in (*window.findChildren(QLabel), *window.findChildren(QAbstractButton)):
        if not (widget.isVisible() and widget.text()):
            continue
        if isinstance(widget, QLabel) and widget.wordWrap():
            fits = widget.height() >= widget.heightForWidth(widget.width())
        else:
            fits = widget.width() >= widget.sizeHint().width()
        if not fits:
            yield widget.text()
    for header in window.findChildren(QHeaderView):
        if header.isVisible():
            for place in range(header.count()):
                if header.sectionSize(place) < header.sectionSizeHint(place):
                    yield header.model().headerData(place, header.orientation())
    for menu in window.findChildren(QListWidget, "menu"):
        if menu.isVisible() and menu.sizeHintForColumn(0) > menu.viewport().width():
            yield from (menu.item(place).text() for place in range(menu.count()))


@pytest.mark.parametrize("count", [1, 4])
@pytest.mark.parametrize("language", TRANSLATED)
def test_every_page_fits_a_small_screen(language, count, speak, open_window, qtbot):
    speak(language)
    window = open_window(nests(count))
    window.resize(1366, 685)  # what a title bar and a task bar leave of 768
    run_motor(qtbot, window, "loud_noise")
    for name in pages(window):
        qtbot.waitUntil(lambda: not any(each.pending for each in window.findChildren(Background)))
        qtbot.wait(1)
        least = window.minimumSizeHint()
        assert least.width() <= 1366, name
        assert least.height() <= 685, name
        assert list(clipped(window)) == [], name
