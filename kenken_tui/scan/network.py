"""Runs one of the small neural networks that `training/` makes."""

from importlib.resources import files

import cv2
import numpy as np

from kenken_tui.core.stopping import Stop, check
from kenken_tui.scan.pixels import Numbers, Pixels

_BATCH_SIZE = 24


class Network:
    """Make one for each thread, as OpenCV's networks hold their input."""

    def __init__(self, file_name: str, stop: Stop) -> None:
        weights = files("kenken_tui.scan").joinpath(file_name).read_bytes()
        self._network = cv2.dnn.readNetFromONNX(np.frombuffer(weights, np.uint8))
        self._stop = stop

    def scores(self, windows: Pixels) -> list[Numbers]:
        """For each grey window, a table with a row of scores for each column of the output."""
        outputs: list[Numbers] = []
        for start in range(0, len(windows), _BATCH_SIZE):
            check(self._stop)
            self._network.setInput(np.ascontiguousarray(windows[start : start + _BATCH_SIZE, None]))
            outputs.extend(self._network.forward()[:, :, 0].transpose(0, 2, 1))
        return outputs


def softmax(scores: Numbers) -> Numbers:
    """Each row of scores as probabilities."""
    exponentials = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Numbers = exponentials / exponentials.sum(axis=-1, keepdims=True)
    return shares
