"""One channel written in each export format, with every digit of every sample."""

from collections.abc import Callable
from datetime import datetime
from typing import BinaryIO

import numpy as np

from config.recording import Recording

CHANNEL = "channel 1"  # as the WAV reader names it, since that format keeps no name


def _as_text(value: float) -> str:
    """As LabVIEW spells the values that are no numbers."""
    return repr(value).replace("nan", "NaN").replace("inf", "Inf")


def write_lvm(file: BinaryIO, recording: Recording, unit: str) -> None:
    now = datetime.now()
    day, time = f"Date\t{now:%Y/%m/%d}", f"Time\t{now:%H:%M:%S}"
    lines = [
        "LabVIEW Measurement\t",
        "Writer_Version\t2",
        "Reader_Version\t2",
        "Separator\tTab",
        "Decimal_Separator\t.",
        "Multi_Headings\tNo",
        "X_Columns\tNo",
        "Time_Pref\tRelative",
        day,
        time,
        "***End_of_Header***\t",
        "\t",
        "Channels\t1\t",
        f"Samples\t{len(recording.samples)}\t",
        f"{day}\t",
        f"{time}\t",
        f"Y_Unit_Label\t{unit}\t",
        "X_Dimension\tTime\t",
        "X0\t0.0\t",
        f"Delta_X\t{1 / recording.rate_hz:.16E}\t",
        "***End_of_Header***\t\t",
        f"X_Value\t{CHANNEL}\tComment",
        *(f"\t{_as_text(value)}" for value in recording.samples.tolist()),
    ]
    file.write("\r\n".join([*lines, ""]).encode())


def write_csv(file: BinaryIO, recording: Recording, unit: str) -> None:
    times = np.arange(len(recording.samples)) / recording.rate_hz
    rows = zip(times.tolist(), recording.samples.tolist(), strict=True)
    lines = [f"Time (s),{CHANNEL} ({unit})", *(f"{at},{_as_text(value)}" for at, value in rows)]
    file.write("\r\n".join([*lines, ""]).encode())


def write_wav(file: BinaryIO, recording: Recording, unit: str) -> None:
    import soundfile

    samples = recording.samples
    with np.errstate(over="ignore"):
        # More programs open 32-bit files, so those are written wherever nothing is lost.
        fits = np.array_equal(samples.astype(np.float32), samples, equal_nan=True)
    subtype = "FLOAT" if fits else "DOUBLE"
    rate_hz = max(1, round(recording.rate_hz))
    soundfile.write(file.fileno(), samples, rate_hz, subtype, format="WAV", closefd=False)


def write_tdms(file: BinaryIO, recording: Recording, unit: str) -> None:
    from nptdms import ChannelObject, TdmsWriter

    properties = {
        "wf_increment": 1 / recording.rate_hz,
        "wf_start_offset": 0.0,
        "wf_samples": len(recording.samples),
        "wf_xunit_string": "s",
        "unit_string": unit,
    }
    with TdmsWriter(file) as writer:
        writer.write_segment([ChannelObject("Test", CHANNEL, recording.samples, properties)])


WRITERS: dict[str, Callable[[BinaryIO, Recording, str], None]] = {
    "lvm": write_lvm,
    "tdms": write_tdms,
    "wav": write_wav,
    "csv": write_csv,
}
