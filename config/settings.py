"""The station's folder, and the schema of its station.toml."""

import os
import platform
import re
from datetime import time
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import unquote

import platformdirs
from pydantic import (
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    field_validator,
    model_validator,
)

from config.recipe import DEFAULT_RECIPE
from config.schema import Section, read_toml, validated

APPLICATION = "motor-station"
DATABASE_FILE = "station.db"
SETTINGS_FILE = "station.toml"
MAX_NESTS = 4
SERIAL_RELAYS = ("lcus", "numato", "kmtronic", "waveshare")
PLANT_PASSWORD_FILE = "plant.password"
# Those of libpq's options that hold no secret. Any other name could be a mistyped password's.
PLANT_OPTION = (
    r"(application_name|channel_binding|client_encoding|connect_timeout|gss(delegation|encmode|lib)"
    r"|host|hostaddr|keepalives(_count|_idle|_interval)?|krbsrvname|load_balance_hosts|options"
    r"|passfile|require(_auth|peer)|service|ssl(cert|certmode|crl|crldir|key|mode|negotiation"
    r"|rootcert|sni|_m(in|ax)_protocol_version)|target_session_attrs|tcp_user_timeout|user)"
    r"=[^&;@\s]+"
)
# It leaves no place for a password, but inside an option's value.
PLANT_ADDRESS = (
    r"postgres(ql)?://([\w.%$-]+@)?([\w.-]+|\[[\da-fA-F:]+\])(:\d{1,5})?/[\w.-]+"
    rf"(\?{PLANT_OPTION}(&{PLANT_OPTION})*)?"
)


class DaqSettings(Section):
    kind: Literal["simulated", "nidaqmx"] = "simulated"
    device: str = "Dev1"
    terminal: Literal["DIFF", "RSE", "NRSE", "PSEUDO_DIFF"] = "DIFF"
    range_v: PositiveFloat = 10.0
    shunt_ohm: PositiveFloat = 0.2
    supply_input: str | None = None  # such as "ai4"; None: the supply is not measured
    supply_divider: PositiveFloat = 1.0  # supply volts for each volt at that input
    nominal_supply_v: PositiveFloat = 12.0
    grpc_server: str | None = None  # host:port of an NI gRPC device server; None: this PC

    @property
    def is_real(self) -> bool:
        return self.kind != "simulated"


class RelaySettings(Section):
    kind: Literal["simulated", "lcus", "numato", "kmtronic", "waveshare", "nidaqmx"] = "simulated"
    port: str | None = None
    baud: PositiveInt | None = None  # None: the board's usual rate
    address: int = Field(default=1, ge=1, le=247)  # Modbus unit
    gap_s: float = Field(default=0.02, ge=0, le=0.1)  # between frames, for boards that drop them
    lines: tuple[str, ...] = ("Dev1/port0/line0",)  # nidaqmx: relay 1, relay 2, ...
    active_high: bool = True
    grpc_server: str | None = None
    front_end: PositiveInt | None = None  # a relay that closes before any motor's
    front_end_delay_s: float = Field(default=0.5, ge=0, le=5)

    @model_validator(mode="after")
    def _serial_boards_have_a_port(self) -> Self:
        if self.kind in SERIAL_RELAYS and not self.port:
            raise ValueError(f'A {self.kind} board needs its port, such as port = "COM4"')
        return self


class NestSettings(Section):
    input: str = "ai0"
    relay: PositiveInt = 1  # counted from 1 on every board


class ScannerSettings(Section):
    port: str | None = None  # None: a keyboard wedge, or typing
    baud: PositiveInt = 9600
    scan_to_start: bool = False


class SimulatorSettings(Section):
    seed: int | None = Field(default=None, ge=0)  # None: other motors at each launch
    bad_share: float = Field(default=0.2, ge=0, le=1)


class StorageSettings(Section):
    reserve_mb: int = Field(default=500, ge=0)  # no test starts with less free space
    keep_waveforms_days: int | None = Field(default=None, ge=1, le=36_500)  # None: for good


class PlantSettings(Section):
    address: str | None = None  # postgresql://user@host:5432/database; None: no plant
    follow_releases: bool = True


class PlcSettings(Section):
    address: str | None = None  # of this PC, on the PLC's network; None: no PLC
    port: int = Field(default=502, ge=1, le=65535)
    heartbeat_s: float = Field(default=1.0, ge=0.1, le=10)  # the longest silence allowed
    # For the plant's own labels; the shipped faults have fixed codes, below these.
    fault_codes: dict[str, Annotated[int, Field(ge=1000, le=32767)]] = Field(default_factory=dict)

    @field_validator("address")
    @classmethod
    def _is_one_interface(cls, address: str | None) -> str | None:
        # Modbus has no sign-in, so whoever reaches the port can start a motor.
        if address is not None and ip_address(address).is_unspecified:
            raise ValueError("Give this PC's own address on the PLC's network")
        return address


class Settings(Section):
    name: str = Field(default_factory=platform.node)
    recipe: str = DEFAULT_RECIPE
    stagger_s: NonNegativeFloat = Field(default=0.2, le=2)
    shift_starts: tuple[time, ...] = Field(default=(time(6), time(14), time(22)), min_length=1)
    daq: DaqSettings = DaqSettings()
    relay: RelaySettings = RelaySettings()
    nests: tuple[NestSettings, ...] = Field(
        default=(NestSettings(),), min_length=1, max_length=MAX_NESTS
    )
    scanner: ScannerSettings = ScannerSettings()
    simulator: SimulatorSettings = SimulatorSettings()
    storage: StorageSettings = StorageSettings()
    plant: PlantSettings = PlantSettings()
    plc: PlcSettings = PlcSettings()

    @property
    def relays(self) -> tuple[int, ...]:
        """Every relay that the station switches, the motors' first."""
        front_end = (self.relay.front_end,) if self.relay.front_end else ()
        return (*(nest.relay for nest in self.nests), *front_end)

    @model_validator(mode="before")
    @classmethod
    def _holds_no_password(cls, content: Any) -> Any:
        """Checked for the whole file, because a mistake in one value is shown with that value."""
        plant = content.get("plant", {}) if isinstance(content, dict) else {}
        plant = vars(plant) if isinstance(plant, PlantSettings) else plant
        if not isinstance(plant, dict) or not _is_plain_address(plant.get("address")):
            raise ValueError(
                'Write [plant] address = "postgresql://user@host:5432/database", with no password '
                "and only libpq's own options. "
                f"The password goes in the file {PLANT_PASSWORD_FILE}, in the station's folder"
            )
        return content

    @model_validator(mode="after")
    def _is_one_rig(self) -> Self:
        # Half a real rig must never turn into the simulator by omission.
        if "kind" not in self.daq.model_fields_set and (
            self.relay.kind != "simulated" or self.daq.model_fields_set
        ):
            raise ValueError('State daq.kind: "nidaqmx", or "simulated" for commissioning')
        if "kind" not in self.relay.model_fields_set and self.relay.port:
            raise ValueError(f"State relay.kind: {', '.join(SERIAL_RELAYS)} or nidaqmx")
        if self.daq.is_real and self.relay.kind == "simulated":
            raise ValueError(
                f"A real DAQ needs a real relay.kind: {', '.join(SERIAL_RELAYS)} or nidaqmx"
            )
        inputs = [nest.input for nest in self.nests] + [self.daq.supply_input]
        if len(set(inputs)) < len(inputs) or len(set(self.relays)) < len(self.relays):
            raise ValueError("Each nest needs an input and a relay of its own")
        if self.relay.kind == "nidaqmx" and max(self.relays) > len(self.relay.lines):
            raise ValueError(f"relay.lines has no line for relay {max(self.relays)}")
        return self


def _is_plain_address(address: object) -> bool:
    if address is None:
        return True
    if not (isinstance(address, str) and re.fullmatch(PLANT_ADDRESS, address)):
        return False
    return "password" not in unquote(address.partition("?")[2]).lower()


def station_home() -> Path:
    """The one folder that holds all state."""
    if chosen := os.environ.get("MOTOR_STATION_HOME"):
        return Path(chosen)
    machine_wide = platformdirs.site_data_path(APPLICATION, appauthor=False)
    if machine_wide.is_dir():
        return machine_wide
    return platformdirs.user_data_path(APPLICATION, appauthor=False)


def load_settings(home: Path) -> Settings:
    path = home / SETTINGS_FILE
    return validated(Settings, read_toml(path) if path.exists() else {}, str(path))
