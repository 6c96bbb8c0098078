"""model_worker.py FILE: runs a user's .py or .onnx model for core/models/ModelProcess.

Each message is one line of JSON, followed by raw arrays in C order. The first reply describes the model. Each
request has a `shape`, float32 values and, for a recovery method, a mask. Each reply has either the `shape`
and values of the output, or an `error`.
"""

from __future__ import annotations

import faulthandler
import hashlib
import importlib.util
import json
import os
import signal
import sys
import traceback
from pathlib import Path
from typing import Any

import model_definition
import numpy as np
from model_definition import ModelDefinition
from numpy.typing import NDArray

# The protocol takes over the standard streams, so that the model's print() and input() cannot corrupt it.
requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)


def load_python_model(path: Path) -> ModelDefinition:
    sys.modules["micmend._definition"] = model_definition  # an installed package then exports this version
    if importlib.util.find_spec("micmend") is None:
        sys.modules["micmend"] = model_definition
    sys.path.insert(0, str(path.parent))
    module = sys.modules["micmend_user_model"] = type(sys)("micmend_user_model")
    module.__file__ = str(path)
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    models = {id(value): value for value in vars(module).values() if isinstance(value, ModelDefinition)}
    if len(models) != 1:
        raise ValueError(
            f"{path.name} has {len(models)} functions decorated with micmend.define_classifier() or "
            "micmend.define_method(); expected 1."
        )
    return models.popitem()[1]


def load_onnx_model(path: Path) -> ModelDefinition:
    import onnxruntime

    session = onnxruntime.InferenceSession(str(path), providers=onnxruntime.get_available_providers())
    inputs, output = session.get_inputs(), session.get_outputs()[0]
    metadata = session.get_modelmeta().custom_metadata_map

    def run_session(*arrays: NDArray[Any]) -> NDArray[Any]:
        batch_size = 1 if inputs[0].shape[0] == 1 else len(arrays[0])
        feed = {
            node.name: array if node.type == "tensor(bool)" else array.astype(np.float32, copy=False)
            for node, array in zip(inputs, arrays)  # noqa: B905, since the mask is optional
        }
        outputs = [
            session.run([output.name], {name: feed[name][start : start + batch_size] for name in feed})[0]
            for start in range(0, len(arrays[0]), batch_size)
        ]
        return np.concatenate(outputs)

    run_session.__name__ = path.name
    if len(output.shape) == 4:
        return model_definition.define_method(
            iterative=json.loads(metadata.get("iterative", "true").lower()),
            stop=metadata.get("stop", "min-residual"),
        )(run_session)
    if len(output.shape) != 2 or not ("classes" in metadata or isinstance(output.shape[1], int)):
        raise ValueError(
            f"The output of {path.name} has shape {output.shape}; expected [batch, channels, bands, frames], "
            "or [batch, classes] with a fixed class count."
        )
    classes = json.loads(metadata.get("classes", "[]")) or [str(index) for index in range(output.shape[1])]
    return model_definition.define_classifier(
        classes,
        input_type="audio" if len(inputs[0].shape) == 3 else "features",
        sample_rate=int(metadata["sample_rate"]) if "sample_rate" in metadata else None,
    )(run_session)


def load_model(path: Path) -> tuple[ModelDefinition, list[Path]]:
    """Return the model, and the files below its directory that loading read, such as its weights."""
    read_paths: set[str] = set()
    written_paths: set[str] = set()
    is_loading = True

    def record_open(event: str, arguments: tuple[Any, ...]) -> None:
        if is_loading and event == "open" and not isinstance(arguments[0], int):
            is_written = arguments[2] & (os.O_WRONLY | os.O_RDWR)
            (written_paths if is_written else read_paths).add(os.path.abspath(os.fsdecode(arguments[0])))

    sys.addaudithook(record_open)
    model = (load_onnx_model if path.suffix.lower() == ".onnx" else load_python_model)(path)
    is_loading = False
    modules = list(sys.modules.values())
    read_paths.update(str(getattr(module, "__dict__", {}).get("__file__")) for module in modules)
    library_directories = {"site-packages", "dist-packages", "__pycache__"}
    files = [
        file
        for file in map(Path, read_paths - written_paths)
        if file.is_relative_to(path.parent)
        and not any(
            part in library_directories or part[0] == "." for part in file.relative_to(path.parent).parts
        )
        and not file.is_relative_to(Path(os.__file__).parent)
        and file.is_file()
    ]
    return model, [path, *sorted(set(files) - {path})]


def compute_digest(files: list[Path]) -> str:
    digest = hashlib.sha1()
    for path in files:
        with path.open("rb") as file:
            while block := file.read(1 << 20):
                digest.update(block)
    return digest.hexdigest()


def send_reply(header: dict[str, Any], payload: Any = b"") -> None:
    replies.write(json.dumps(header).encode() + b"\n")
    replies.write(payload)
    replies.flush()


def send_error(error: BaseException) -> None:
    """Send the message of `error`, followed by its traceback without the frames of this program."""
    frames = traceback.extract_tb(error.__traceback__)
    user_frames = [frame for frame in frames if frame.filename not in (__file__, model_definition.__file__)]
    lines = traceback.format_exception_only(type(error), error)
    if user_frames:
        lines += ["Traceback (most recent call last):\n", *traceback.format_list(user_frames)]
    send_reply({"error": "".join(lines).rstrip()})


def read_array(shape: list[int], dtype: type) -> NDArray[Any]:
    array: NDArray[Any] = np.empty(shape, dtype)
    requests.readinto(array.data)
    return array


def serve_requests(path: Path) -> None:
    try:
        model, files = load_model(path)
    except (Exception, SystemExit) as error:
        send_error(error)
        return
    send_reply({**model.describe_model(), "files": list(map(str, files)), "digest": compute_digest(files)})
    for line in requests:
        shape = json.loads(line)["shape"]
        values = read_array(shape, np.float32)
        failed_frames = None if model.classes else read_array([*shape[:2], shape[3]], np.bool_)
        try:
            output = model.run_batch(values, failed_frames)
        except (Exception, SystemExit) as error:
            send_error(error)
        else:
            send_reply({"shape": output.shape}, output.data)


if __name__ == "__main__":
    faulthandler.enable()  # prints the traceback of a crash
    faulthandler.register(signal.SIGTERM, chain=True)  # and that of a hang
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.argv = sys.argv[1:]
    serve_requests(Path(sys.argv[0]))
