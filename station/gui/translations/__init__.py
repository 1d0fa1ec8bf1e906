"""The window's languages. `python -m station.gui.translations` updates and compiles them."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from config.catalogue import Translate
from config.languages import LANGUAGES, Language
from config.preferences import load_preferences

FOLDER = Path(__file__).parent


def station_language(home: Path) -> Language:
    spoken = QLocale.system().name()[:2]
    systems: Language = next((each for each in LANGUAGES if each.startswith(spoken)), "en")
    return load_preferences(home).language or systems


def translating(language: Language) -> Translate:
    """For reports and certificates, which are written with no window."""
    translator = QTranslator()
    translator.load(str(FOLDER / f"{language}.qm"))
    return cache(lambda text: translator.translate("catalogue", text) or text)


def use_language(application: QCoreApplication, language: Language) -> None:
    """Widgets keep the words that they were built with, so the window is built anew after this."""
    for earlier in application.findChildren(QTranslator):
        application.removeTranslator(earlier)
        earlier.setParent(None)
    qts_own = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    for path in (qts_own / f"qtbase_{language}.qm", FOLDER / f"{language}.qm"):
        if (translator := QTranslator(application)).load(str(path)):
            application.installTranslator(translator)
