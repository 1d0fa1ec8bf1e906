"""The window's languages. `python -m station.gui.translations` updates and compiles them."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from config.preferences import Language

FOLDER = Path(__file__).parent
LANGUAGES: dict[Language, str] = {
    "en": "English",
    "zh_CN": "简体中文",
    "de": "Deutsch",
    "es": "Español",
}


def system_language() -> Language:
    spoken = QLocale.system().name()[:2]
    return next((language for language in LANGUAGES if language.startswith(spoken)), "en")


def use_language(application: QCoreApplication, language: Language) -> None:
    """Widgets keep the words that they were built with, so the window is built anew after this."""
    for earlier in application.findChildren(QTranslator):
        application.removeTranslator(earlier)
        earlier.setParent(None)
    qts_own = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    for path in (qts_own / f"qtbase_{language}.qm", FOLDER / f"{language}.qm"):
        if (translator := QTranslator(application)).load(str(path)):
            application.installTranslator(translator)
