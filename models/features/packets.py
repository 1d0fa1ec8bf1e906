"""Energies of the eight level-3 wavelet packet nodes, as two matrix products.

The transform is linear, so PyWavelets is run once on unit impulses to find its matrix. Away
from a window's ends that matrix repeats every eight samples, and only one tile of it is kept.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pywt
from numpy.lib.stride_tricks import as_strided

from config.recording import Floats

NODES = 8
FREQUENCY_ORDER = ("aaa", "aad", "add", "ada", "dda", "ddd", "dad", "daa")
OUTPUTS_PER_TILE = 2
STRIDE = NODES * OUTPUTS_PER_TILE


@dataclass(frozen=True)
class _Plan:
    tile: Floats  # (samples, outputs * nodes)
    first_tile_at: int
    tiles: int
    ends: Floats  # the same for the `head` first and `tail` last samples
    head: int
    tail: int
    node_of_tile_output: Floats  # 0/1 matrices that add squares up by node
    node_of_end_output: Floats


def packet_energies(windows: Floats, wavelet: str) -> Floats:
    """(windows, samples) to (windows, 8), with symmetric padding."""
    count, size = windows.shape
    plan = _plan(size, wavelet)
    ends = np.concatenate((windows[:, : plan.head], windows[:, size - plan.tail :]), axis=1)
    energies = np.square(ends @ plan.ends) @ plan.node_of_end_output
    if plan.tiles:
        row, step = windows.strides
        shape = (count, plan.tiles, len(plan.tile))
        tiles = as_strided(windows[:, plan.first_tile_at :], shape, (row, STRIDE * step, step))
        outputs = np.ascontiguousarray(tiles) @ plan.tile
        energies += np.einsum("wto,wto->wo", outputs, outputs) @ plan.node_of_tile_output
    return energies


@lru_cache(maxsize=32)
def _plan(size: int, wavelet: str) -> _Plan:
    reach = 7 * (pywt.Wavelet(wavelet).dec_len - 1) + 1  # output j reads up to sample 8j + 7
    first_clear = -(-(reach - NODES) // NODES)  # the first output that no padding touches
    start = NODES * (first_clear + 1) - reach
    span = reach + STRIDE - NODES
    tiles = max(0, (size - start - reach - NODES) // STRIDE - 1)

    # A window with its tiled middle cut out has the same outputs at both ends.
    short = _transform(size - tiles * STRIDE, wavelet)
    ends, head = short, size
    if tiles:
        head = NODES * first_clear
        ends = np.concatenate((short[:head], short[start:]))
        ends[:head, first_clear:] = ends[head:, :first_clear] = 0
    tile = _transform(start + span, wavelet)[start:, first_clear:][:, :OUTPUTS_PER_TILE]
    return _Plan(
        tile=tile.reshape(span, -1),
        first_tile_at=start,
        tiles=tiles,
        ends=ends.reshape(len(ends), -1),
        head=head,
        tail=len(ends) - head,
        node_of_tile_output=np.tile(np.eye(NODES), (OUTPUTS_PER_TILE, 1)),
        node_of_end_output=np.tile(np.eye(NODES), (short.shape[1], 1)),
    )


def _transform(size: int, wavelet: str) -> Floats:
    """The transform's matrix, shaped (samples, outputs, nodes)."""
    packet = pywt.WaveletPacket(np.eye(size), wavelet, mode="symmetric", maxlevel=3)
    return np.stack([packet[path].data for path in FREQUENCY_ORDER], axis=-1)
