"""MicMend's networks as PyTorch modules, whose state dicts match its model files."""

import json
from collections.abc import Callable
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.functional import dropout, elu, gelu, interpolate, max_pool2d, relu

MODEL_DIRECTORY = Path(__file__).resolve().parents[2] / "resources/models"
CLASSIFIERS = ("convmixer", "dcase-baseline", "cnn", "cnn-shared", "ps-cnn")


def load_metadata(path: Path) -> dict[str, str]:
    with safe_open(path, "pt") as file:
        return dict(file.metadata())


class Autoencoder(nn.Module):
    """The input frame count must be a multiple of 8."""

    def __init__(self, channel_count: int) -> None:
        super().__init__()
        widths = [channel_count, 16, 16, 32, 64, 128, 256, 128, 64, 32, 16, channel_count]
        for layer_number in range(1, len(widths)):
            self.add_module(
                f"conv{layer_number}", nn.Conv2d(widths[layer_number - 1], widths[layer_number], 3, padding=1)
            )

    def forward(self, x: Tensor) -> Tensor:
        for layer_number, conv in enumerate(self.children(), 1):
            x = relu(conv(interpolate(x, scale_factor=2) if layer_number >= 9 else x), inplace=True)
            x = max_pool2d(x, 2) if 2 <= layer_number <= 4 else x
        return x


class ConvGeluNorm(nn.Module):
    def __init__(self, conv: nn.Conv2d) -> None:
        super().__init__()
        self.conv, self.norm = conv, nn.BatchNorm2d(conv.out_channels)

    def forward(self, x: Tensor) -> Tensor:
        return self.norm(gelu(self.conv(x)))


class MixerBlock(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.depthwise = ConvGeluNorm(nn.Conv2d(64, 64, 5, padding=2, groups=64))
        self.pointwise = ConvGeluNorm(nn.Conv2d(64, 64, 1))

    def forward(self, x: Tensor) -> Tensor:
        return self.pointwise(x + self.depthwise(x))


class ConvMixer(nn.Module):
    """The input frame count must be a multiple of 8."""

    def __init__(self, channel_count: int, class_count: int) -> None:
        super().__init__()
        self.stem = ConvGeluNorm(nn.Conv2d(channel_count, 64, (4, 8), stride=(4, 8)))
        self.blocks = nn.Sequential(*(MixerBlock() for _ in range(4)))
        self.head = nn.Linear(64, class_count)

    def forward(self, x: Tensor) -> Tensor:
        return self.head(self.blocks(self.stem(x)).mean((2, 3)))


class DcaseBaseline(nn.Module):
    """Processes one channel at a time. The input shape is batch x 1 x 40 x frames."""

    def __init__(self, class_count: int) -> None:
        super().__init__()
        self.conv1, self.norm1 = nn.Conv2d(1, 32, (40, 5)), nn.BatchNorm2d(32, eps=1e-3)
        self.conv2, self.norm2 = nn.Conv2d(32, 64, (1, 3)), nn.BatchNorm2d(64, eps=1e-3)
        self.hidden, self.head = nn.Linear(64, 64), nn.Linear(64, class_count)

    def forward(self, x: Tensor) -> Tensor:
        x = dropout(max_pool2d(relu(self.norm1(self.conv1(x))), (1, 5)), 0.2, self.training)
        x = dropout(relu(self.norm2(self.conv2(x))).amax((2, 3)), 0.2, self.training)
        return self.head(dropout(relu(self.hidden(x)), 0.2, self.training))


class Cnn(nn.Module):
    """`cnn`, or with `shared`, `cnn-shared` and `ps-cnn` without its regression branch."""

    def __init__(self, channel_count: int, class_count: int, shared: bool) -> None:
        super().__init__()
        groups = 2 if shared else 1
        self.shared = shared
        if shared:
            self.s1 = nn.Conv2d(channel_count, 32, 5, padding=2)
            self.s2 = nn.Conv2d(32, 64, (1, 3), padding=(0, 1))
        self.c1 = nn.Conv2d(channel_count, 32, 5, padding=2)
        self.c2 = nn.Conv2d(32 * groups, 64, (1, 3), padding=(0, 1))
        self.c3 = nn.Conv2d(64 * groups, 64, (1, 3), padding=(0, 1))
        self.c4 = nn.Conv2d(64, 64, 1)
        self.c_hidden, self.c_out = nn.Linear(64 * 20, 64), nn.Linear(64, class_count)

    def forward(self, x: Tensor) -> Tensor:
        def apply_elu_dropout(features: Tensor) -> Tensor:
            return dropout(elu(features), 0.2, self.training)

        shared_stage1 = [elu(max_pool2d(self.s1(x), (1, 5)))] if self.shared else []
        shared_stage2 = [elu(self.s2(features)) for features in shared_stage1]
        x = apply_elu_dropout(max_pool2d(self.c1(x), (1, 5)))
        x = apply_elu_dropout(self.c2(torch.cat([x, *shared_stage1], 1)))
        x = self.c3(torch.cat([x, *shared_stage2], 1))
        x = apply_elu_dropout(max_pool2d(x, (2, int(x.shape[3]))))
        return self.c_out(apply_elu_dropout(self.c_hidden(apply_elu_dropout(self.c4(x)).flatten(1))))


def create_network(architecture: str, channel_count: int, class_count: int) -> nn.Module:
    if architecture == "autoencoder":
        return Autoencoder(channel_count)
    if architecture == "convmixer":
        return ConvMixer(channel_count, class_count)
    if architecture == "dcase-baseline":
        return DcaseBaseline(class_count)
    return Cnn(channel_count, class_count, shared=architecture != "cnn")


class NormalizedModel(nn.Module):
    """The bundled array-layout model `name` with its feature normalization, so the input is in dB."""

    def __init__(self, name: str) -> None:
        super().__init__()
        path = MODEL_DIRECTORY / f"{name}-array.safetensors"
        scaling = json.loads(load_metadata(path)["scaling"])
        self.mean, self.unit = (
            torch.tensor(scaling[key])[:, None] for key in ("band_mean_db", "band_unit_db")
        )
        self.offset = scaling["output_offset"] if name == "autoencoder" else None
        self.network = create_network(name, 4, 9)
        self.network.load_state_dict(load_file(path))
        self.eval()

    def forward(self, decibels: Tensor) -> Tensor:
        output = self.network((decibels - self.mean) / self.unit)
        return output if self.offset is None else (output - self.offset) * self.unit + self.mean


def create_inference_function(name: str) -> Callable[[Tensor], Tensor]:
    """Returns a function that runs NormalizedModel(`name`), after padding the frames to a multiple of 8."""
    model = NormalizedModel(name).to(memory_format=torch.channels_last)

    def run_model(decibels: Tensor) -> Tensor:
        with torch.inference_mode():
            padded = nn.functional.pad(decibels, (0, -decibels.shape[3] % 8, 0, 0), "replicate")
            return model(padded.contiguous(memory_format=torch.channels_last))

    return run_model
