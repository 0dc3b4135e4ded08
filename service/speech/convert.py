"""Turns a Whisper model in Hugging Face form into CTranslate2's int8 form, without torch.

`models.prepare` runs this as `python -m service.speech.convert SOURCE TARGET`.
"""

import json
import shutil
import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from service.speech.models import HALVES

_ROWS_AT_ONCE = 4096
_TIMESTAMP_STEP_SECONDS = 0.02


class _Checkpoint:
    """Copies weights into a CTranslate2 spec a few rows at a time, which keeps memory low."""

    def __init__(self, folder: Path) -> None:
        self._files: dict[str, Path] = {}
        for path in sorted(folder.glob("model*.safetensors")):
            with safe_open(path, "numpy") as file:
                self._files |= dict.fromkeys(file.keys(), path)

    def tensor(self, name: str) -> NDArray[np.float32]:
        with safe_open(self._files[name], "numpy") as file:
            return np.asarray(file.get_tensor(name), np.float32)

    def copy(self, spec: Any, layer: str) -> None:
        spec.weight, spec.bias = self.tensor(f"{layer}.weight"), self.tensor(f"{layer}.bias")

    def norm(self, spec: Any, layer: str) -> None:
        spec.gamma, spec.beta = self.tensor(f"{layer}.weight"), self.tensor(f"{layer}.bias")

    def quantise(self, spec: Any, *layers: str) -> None:
        """Stacks the layers' weights as int8, each row with a scale of its own."""
        weights, scales = [], []
        for layer in layers:
            for rows in self._rows(f"{layer}.weight"):
                peak = np.abs(rows).max(axis=1)
                scale = 127 / np.where(peak > 1e-30, peak, 127)
                weights.append(np.rint(rows * scale[:, None]).astype(np.int8))
                scales.append(scale)
        spec.weight, spec.weight_scale = np.concatenate(weights), np.concatenate(scales)

    def linear(self, spec: Any, *layers: str) -> None:
        self.quantise(spec, *layers)
        no_bias = np.zeros(len(spec.weight) // len(layers), np.float32)  # as in attention keys
        biases = [f"{layer}.bias" for layer in layers]
        spec.bias = np.concatenate(
            [self.tensor(b) if b in self._files else no_bias for b in biases]
        )

    def _rows(self, name: str) -> Iterator[NDArray[np.float32]]:
        with safe_open(self._files[name], "numpy") as file:
            count = file.get_slice(name).get_shape()[0]
        for start in range(0, count, _ROWS_AT_ONCE):
            # Opened anew each time, or the pages already read would stay mapped.
            with safe_open(self._files[name], "numpy") as file:
                rows = file.get_slice(name)[start : min(start + _ROWS_AT_ONCE, count)]
            yield np.asarray(rows, np.float32)


class _Stub(_Checkpoint):
    """Stands in for a half that is never run, since CTranslate2 loads no model without both."""

    def tensor(self, name: str) -> NDArray[np.float32]:
        whole = super().tensor(name)
        return whole if whole.ndim == 1 else whole[:1].copy()

    def _rows(self, name: str) -> Iterator[NDArray[np.float32]]:
        yield next(super()._rows(name))[:1]


def convert(source: Path, target: Path) -> None:
    """Writes each half as a model of its own, so that only one need be in memory at a time."""
    for half in HALVES:
        write_model(source, target / half, [half])
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def write_model(source: Path, target: Path, halves: Collection[str]) -> None:
    config = json.loads((source / "config.json").read_bytes())
    if config.get("model_type") != "whisper":
        raise ValueError("it is not a Whisper model")
    spec = WhisperSpec(
        config["encoder_layers"] if "encoder" in halves else 1,
        config["encoder_attention_heads"],
        config["decoder_layers"] if "decoder" in halves else 1,
        config["decoder_attention_heads"],
    )
    _fill_encoder(spec.encoder, (_Checkpoint if "encoder" in halves else _Stub)(source))
    _fill_decoder(spec.decoder, (_Checkpoint if "decoder" in halves else _Stub)(source))

    vocabulary = _vocabulary(source / "tokenizer.json", config["vocab_size"])
    spec.register_vocabulary(vocabulary[: len(spec.decoder.embeddings.weight)])
    spec.config.suppress_ids = config.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = config.get("begin_suppress_tokens") or []
    spec.config.lang_ids = spec.config.alignment_heads = []  # we neither detect nor align
    spec.validate()
    spec.optimize()  # stores the tied embedding and projection once
    target.mkdir()
    spec.save(str(target))


def _fill_encoder(encoder: Any, checkpoint: _Checkpoint) -> None:
    checkpoint.copy(encoder.conv1, "model.encoder.conv1")
    checkpoint.copy(encoder.conv2, "model.encoder.conv2")
    _fill_stack(encoder, "model.encoder", checkpoint)


def _fill_decoder(decoder: Any, checkpoint: _Checkpoint) -> None:
    checkpoint.quantise(decoder.embeddings, "model.decoder.embed_tokens")
    decoder.projection.weight = decoder.embeddings.weight
    decoder.projection.weight_scale = decoder.embeddings.weight_scale
    _fill_stack(decoder, "model.decoder", checkpoint)
    for number, layer in enumerate(decoder.layer):
        name = f"model.decoder.layers.{number}.encoder_attn"
        _fill_attention(layer.attention, name, ("q", "kv"), checkpoint)


def _fill_stack(stack: Any, name: str, checkpoint: _Checkpoint) -> None:
    """What the encoder and the decoder have in common."""
    stack.position_encodings.encodings = checkpoint.tensor(f"{name}.embed_positions.weight")
    checkpoint.norm(stack.layer_norm, f"{name}.layer_norm")
    for number, layer in enumerate(stack.layer):
        prefix = f"{name}.layers.{number}"
        _fill_attention(layer.self_attention, f"{prefix}.self_attn", ("qkv",), checkpoint)
        checkpoint.norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")
        checkpoint.linear(layer.ffn.linear_0, f"{prefix}.fc1")
        checkpoint.linear(layer.ffn.linear_1, f"{prefix}.fc2")


def _fill_attention(spec: Any, name: str, fused: tuple[str, ...], checkpoint: _Checkpoint) -> None:
    """CTranslate2 fuses the query, key and value projections that share an input."""
    checkpoint.norm(spec.layer_norm, f"{name}_layer_norm")
    for linear, parts in zip(spec.linear[:-1], fused, strict=True):
        checkpoint.linear(linear, *(f"{name}.{part}_proj" for part in parts))
    checkpoint.linear(spec.linear[-1], f"{name}.out_proj")


def _vocabulary(tokenizer: Path, size: int) -> list[str]:
    ids = Tokenizer.from_file(str(tokenizer)).get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)
    # Older tokenizers leave out the timestamps, which fill the rest of the vocabulary.
    return tokens + [f"<|{n * _TIMESTAMP_STEP_SECONDS:.2f}|>" for n in range(size - len(tokens))]


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
