"""Whether the labelled recordings are enough for a release."""

from PySide6.QtCore import QCoreApplication

from config.recipe import Recipe
from station.admin.library import LabelCount, still_needed


def still_needed_in_words(counts: list[LabelCount], recipe: Recipe) -> str:
    good, bad = still_needed(counts, recipe)
    nameless = sum(each.without_id for each in counts)
    sentences = {
        QCoreApplication.translate(
            "stock", "Nothing is labelled yet. Record or import good motors first."
        ): not counts,
        QCoreApplication.translate(
            "stock", "A release needs at least {count} more good motors."
        ): good,
        QCoreApplication.translate(
            "stock", "To bound escapes, it needs at least {count} more bad ones."
        ): bad,
        QCoreApplication.translate(
            "stock", "These may be enough for a release. Training will tell."
        ): not (good or bad),
        QCoreApplication.translate("stock", "{count} recordings have no motor id."): nameless,
    }
    return "\n".join(text.format(count=count) for text, count in sentences.items() if count)
