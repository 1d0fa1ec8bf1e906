"""Which of a file's channels is the recording. Where that is in doubt, the user is asked."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from config.reasons import error
from config.wording import listed
from drivers.formats.channel import Channel
from drivers.formats.units import conversion, name_and_unit, plain

# Beside a signal, a vector this much shorter is a setting, such as a list of gains.
SIGNAL_SHARE = 0.01
MAX_LISTED = 20
_MADE_UP = re.compile(r"(?i)(?:channel|column) \d+|samples")


def choose_channel(path: Path, channels: Sequence[Channel], name: str | None, unit: str) -> Channel:
    # A name meant for a source's other files cannot miss the only channel of a WAV file.
    is_nameless = len(channels) == 1 and _MADE_UP.fullmatch(channels[0].name)
    if is_nameless and name and not (name.isdigit() or _MADE_UP.fullmatch(name)):
        name = None
    candidates = _named(channels, name) if name else list(channels)
    if not candidates:
        raise error("channel_unknown", file=str(path), channel=name, choices=_listed(channels))
    longest = max(len(channel.samples) for channel in candidates)
    if not longest:
        raise error("channel_empty", file=str(path), channel=name)
    signals = [
        channel
        for channel in candidates
        if len(channel.samples) and (channel.group or len(channel.samples) > SIGNAL_SHARE * longest)
    ]
    in_unit = [channel for channel in signals if conversion(channel.likely_unit or "", unit)]
    for narrowed in (signals, in_unit):
        if len(narrowed) == 1:
            return narrowed[0]
    raise error("channel_ambiguous", file=str(path), choices=_listed(signals))


def _named(channels: Sequence[Channel], name: str) -> list[Channel]:
    """The channels that fit the name by the strictest rule that any fits."""
    loose = _loose(name)
    rules: list[Callable[[Channel], bool]] = [
        lambda channel: name in (channel.name, channel.full_name),
        lambda channel: loose in (_loose(channel.name), _loose(channel.full_name)),
        lambda channel: _loose(channel.name).endswith(f"/{loose}"),
        lambda channel: loose == _loose(channel.group or ""),
        lambda channel: _loose(name_and_unit(name)[0]) == _loose(name_and_unit(channel.name)[0]),
        lambda channel: _loose(channel.name) in (f"channel{loose}", f"column{loose}", f"ch{loose}"),
    ]
    return next((found for rule in rules if (found := list(filter(rule, channels)))), [])


def _loose(name: str) -> str:
    """MATLAB users write a struct's field with a dot."""
    return "".join(plain(name).casefold().split()).replace(".", "/")


def _listed(channels: Sequence[Channel]) -> str:
    return listed([channel.full_name for channel in channels], MAX_LISTED)
