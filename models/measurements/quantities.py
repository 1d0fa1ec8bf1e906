"""What is measured, in which unit, and how good motors spread in it."""

from dataclasses import dataclass
from typing import Literal

from models.features.frames import FRAME_FEATURES

Scale = Literal["linear", "root", "log"]


@dataclass(frozen=True)
class Quantity:
    name: str
    unit: str
    # Parts of the false-reject share spent on a lower and an upper limit; 0 sets none.
    low: float = 0
    high: float = 1
    scale: Scale = "log"  # on which good motors are nearest to a normal distribution
    skew: float = 0  # what remains on that scale by its nature, as for a maximum
    usual_spread: float = 0.15  # between good motors, as a share; counts only while they are few
    by_chance: bool = False  # set more by the luck of each start than by the motor
    joint: bool = False  # tied to the other joint ones by the motor's equations


START_UP = (
    Quantity("inrush_a", "A", low=1, usual_spread=0.05, joint=True),
    Quantity("run_up_ms", "ms", low=1, usual_spread=0.08, joint=True),
    Quantity("run_up_unevenness_ma", "mA", high=0.5, scale="root", by_chance=True),
    # A sum of frictions, of which the most variable one sets the upper tail.
    Quantity("running_a", "A", low=0.5, high=3, skew=0.15, joint=True),
    Quantity("unsteadiness_ma", "mA"),
    Quantity("load_jumps_ma", "mA"),
    Quantity("speed_rpm", "rpm", low=1, usual_spread=0.04, joint=True),
    Quantity("ripple_hz", "Hz", low=1, usual_spread=0.04, joint=True),
    Quantity("ripple_ma", "mA", low=0.5, high=0.5),
    Quantity("ripple_shape_pct", "%", low=0.3, high=0.3, scale="linear", skew=0.3, by_chance=True),
    Quantity("shaft_order_1_ma", "mA", high=2, scale="root", usual_spread=0.3),
    Quantity("shaft_order_2_ma", "mA", scale="root", usual_spread=0.3),
    Quantity("shaft_orders_higher_ma", "mA", high=0.5, usual_spread=0.35),
    Quantity("stray_tone_ma", "mA", high=0.3, skew=0.4, by_chance=True),
    # Noise is the commonest complaint, and the one that shades into good motors.
    Quantity("roughness_ma", "mA", high=8),
    Quantity("roughness_low_ma", "mA", high=0.5),
    Quantity("roughness_middle_ma", "mA", high=0.5),
    Quantity("roughness_high_ma", "mA", high=0.5),
    Quantity("roughness_bursts_pct", "%", high=0.3, skew=0.7, by_chance=True),
    Quantity("impacts_ratio", "", high=0.5, skew=0.5, by_chance=True),
    Quantity("strong_impacts_ratio", "", high=0.7, skew=0.8, by_chance=True),
    Quantity("largest_impact_ma", "mA", high=1.5, skew=0.8, by_chance=True),
)

# A frame's mean is the sensor's offset, and says nothing about the bearing.
FRAMES = tuple(
    Quantity(name, "", 1, 1, "linear" if "skewness" in name else "log", skew=0.5, usual_spread=0)
    for name in FRAME_FEATURES[1:]
)

QUANTITIES = {"start-up": START_UP, "frames": FRAMES}
