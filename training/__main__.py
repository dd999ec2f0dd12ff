"""Train the clue network or the digit network on made-up cells, and write it into the game."""

import argparse
import random
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import onnx
import torch
from torch import nn
from torch.optim.lr_scheduler import LambdaLR

from kenken_tui.scan.clue_network import SYMBOLS, WINDOW_HEIGHT, WINDOW_WIDTH
from kenken_tui.scan.digit_network import NUMBERS, WINDOW_SIDE
from training.digit_samples import digit_sample
from training.glyphs import font_families
from training.muon import Muon
from training.samples import sample

_BATCH = 40
_REPORT_EVERY = 250
_MODELS = Path(__file__).resolve().parent.parent / "kenken_tui/scan"


def layer(inputs, outputs, kernel=(3, 3), stride=1, padding=(1, 1)):
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())


def new_clue_network():
    """From a window to a score for each symbol at every fourth column of pixels."""
    return nn.Sequential(
        layer(1, 16, (5, 5), 2, (2, 2)),
        layer(16, 32),
        nn.MaxPool2d(2),
        layer(32, 48),
        layer(48, 64, stride=(2, 1)),
        layer(64, 128, (WINDOW_HEIGHT // 8, 1), padding=0),
        layer(128, 96, (1, 5), padding=(0, 2)),
        layer(96, 96, (1, 5), padding=(0, 2)),
        nn.Conv2d(96, len(SYMBOLS), 1),
    ).to(memory_format=torch.channels_last)


def new_digit_network():
    """From a window to a score for each of `NUMBERS`, and then one for marks."""
    return nn.Sequential(
        layer(1, 16, (5, 5), 2, (2, 2)),
        layer(16, 32, stride=2),
        layer(32, 48),
        layer(48, 64, stride=2),
        layer(64, 64),
        layer(64, 96),
        nn.MaxPool2d(WINDOW_SIDE // 8),
        layer(96, 96, (1, 1), padding=0),
        nn.Conv2d(96, len(NUMBERS) + 1, 1),
    ).to(memory_format=torch.channels_last)


def load_weights(network, path):
    """Load an exported network, in which each normalisation is folded into its convolution."""
    graph = onnx.load(path).graph
    arrays = {each.name: onnx.numpy_helper.to_array(each) for each in graph.initializer}
    for each in network:
        if isinstance(each, nn.Sequential):
            del each[1]
    convolutions = [each for each in network.modules() if isinstance(each, nn.Conv2d)]
    nodes = [node for node in graph.node if node.op_type == "Conv"]
    for each, node in zip(convolutions, nodes, strict=True):
        each.weight, each.bias = (nn.Parameter(torch.tensor(arrays[n])) for n in node.input[1:])
    return network.to(memory_format=torch.channels_last)


def clue_loss(network, families):
    windows, labels = zip(*(sample(families) for _ in range(_BATCH)), strict=True)
    scores = network(torch.from_numpy(np.float32(windows))[:, None])
    frames = scores[:, :, 0].permute(2, 0, 1).log_softmax(2)
    symbols = torch.tensor([SYMBOLS.index(symbol) for symbol in "".join(labels)])
    lengths = [len(label) for label in labels]
    total = nn.functional.ctc_loss(
        frames, symbols, [len(frames)] * _BATCH, lengths, reduction="sum"
    )
    return total / _BATCH


def digit_loss(network, families):
    windows, numbers, marks = zip(*(digit_sample(families) for _ in range(_BATCH)), strict=True)
    scores = network(torch.from_numpy(np.float32(windows))[:, None]).flatten(1)
    labels = torch.tensor([NUMBERS.index(number) for number in numbers])
    of_marks = nn.functional.binary_cross_entropy_with_logits(scores[:, -1], torch.tensor(marks))
    return nn.functional.cross_entropy(scores[:, :-1], labels) + 0.3 * of_marks


_NETWORKS = {
    "clue": (new_clue_network, clue_loss, (WINDOW_HEIGHT, WINDOW_WIDTH)),
    "digit": (new_digit_network, digit_loss, (WINDOW_SIDE, WINDOW_SIDE)),
}
"""For each: how to make it, its loss on one batch, and the shape of its window."""


def new_optimisers(network):
    kernels = [each for each in network[:-1].parameters() if each.ndim == 4]
    others = [each for each in network.parameters() if all(each is not k for k in kernels)]
    return Muon(kernels, 0.025), torch.optim.AdamW(others, 5e-3, weight_decay=0, fused=True)


def fine_tuning_optimiser(network):
    """Folded layers differ widely in scale, so each moves in proportion to its own."""
    groups = [{"params": each, "lr": 0.004 * each.std().item()} for each in network.parameters()]
    return torch.optim.Adam(groups, fused=True)


def learning_rate_share(step, steps):
    """The share of the full learning rate: up quickly, level, and then down to nothing."""
    return min((step + 1) / 30, 1, (1 - step / steps) / 0.8)


def export(network, shape, path):
    network.eval()
    torch.onnx.export(
        network,
        (torch.zeros(1, 1, *shape),),
        path,
        input_names=["windows"],
        dynamic_axes={"windows": {0: "count"}},
        opset_version=13,
        dynamo=False,
    )
    network.train()


def main():
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("network", choices=_NETWORKS)
    parser.add_argument("fonts", help="a folder with fonts in it, at any depth")
    parser.add_argument("--steps", type=int, default=5500)
    parser.add_argument("--out", help="the file to write, in place of the game's")
    parser.add_argument("--resume", action="store_true", help="go on from the network in --out")
    args = parser.parse_args()
    for seed in (random.seed, torch.manual_seed, cv2.setRNGSeed):
        seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    families = font_families(args.fonts)
    new_network, loss_on_a_batch, shape = _NETWORKS[args.network]
    out = args.out or _MODELS / f"{args.network}_network.onnx"
    network = load_weights(new_network(), out) if args.resume else new_network()
    optimisers = [fine_tuning_optimiser(network)] if args.resume else new_optimisers(network)
    rates = [LambdaLR(each, partial(learning_rate_share, steps=args.steps)) for each in optimisers]
    losses = []
    for step in range(1, args.steps + 1):
        loss = loss_on_a_batch(network, families)
        network.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        for each in (*optimisers, *rates):
            each.step()
        losses.append(loss.item())
        if step % _REPORT_EVERY == 0 or step == args.steps:
            print(f"step {step}: loss {np.mean(losses[-_REPORT_EVERY:]):.3f}", flush=True)
            export(network, shape, out)


if __name__ == "__main__":
    main()
