"""How much disk the station keeps free, and how long it keeps waveforms."""

from pydantic import Field

from config.schema import Section


class StorageSettings(Section):
    reserve_mb: int = Field(default=500, ge=0)  # no test starts with less free space
    keep_waveforms_days: int | None = Field(default=None, ge=1, le=36_500)  # None: for good
