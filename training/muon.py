"""Keller Jordan's Muon, for convolutions. PyTorch's own takes only matrices, and in bfloat16."""

import torch

_MOMENTUM = 0.9
_DECAY = 0.03


class Muon(torch.optim.Optimizer):
    """Momentum whose steps are about as long in every direction, so it needs fewer of them."""

    def __init__(self, kernels, rate):
        super().__init__(kernels, {"lr": rate})

    @torch.no_grad()
    def step(self):
        for group in self.param_groups:
            for kernel in group["params"]:
                momentum = self.state[kernel].setdefault("momentum", torch.zeros_like(kernel))
                momentum.lerp_(kernel.grad, 1 - _MOMENTUM)
                direction = _orthogonal(kernel.grad.lerp(momentum, _MOMENTUM).flatten(1))
                kernel.mul_(1 - group["lr"] * _DECAY).sub_(
                    direction.view(kernel.shape) * group["lr"]
                )


def _orthogonal(matrix):
    """Newton-Schulz iteration, which brings each singular value near to 1."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix
