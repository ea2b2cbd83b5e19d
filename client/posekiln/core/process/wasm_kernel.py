"""Runs the few inner loops that NumPy cannot: C, shipped as WebAssembly for every platform.

A kernel sees only its own memory, so arguments are copied in and results out.
`python -m tools.generate_kernels` compiles each .c file into the .wasm beside it.
"""

import atexit
import threading
import weakref
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import wasmtime

_PAGE = 65536
_VECTOR = 16


class Result(NamedTuple):
    """An argument that the kernel fills."""

    buffer: memoryview


class State(NamedTuple):
    """An argument that the kernel reads and changes."""

    buffer: memoryview


class Scratch(NamedTuple):
    """Uninitialised working memory for the kernel."""

    size: int


Argument = int | memoryview | Result | State | Scratch
"""The kernel gets an int by value, and a buffer as a pointer. Each buffer is aligned for SIMD,
and followed by one spare vector, so a loop may read past its end."""


@cache
def _compiled(path: Path) -> "tuple[wasmtime.Engine, wasmtime.Module]":
    import wasmtime  # most commands run no kernel

    config = wasmtime.Config()
    # Start no threads, handle no signals and reserve no gigabytes of addresses: the process may
    # fork, and may have a cap on its memory.
    config.parallel_compilation = config.signals_based_traps = False
    config.memory_reservation = config.memory_guard_size = 0
    config.memory_reservation_for_growth = 1024 * _PAGE
    engine = wasmtime.Engine(config)
    module = wasmtime.Module(engine, path.read_bytes())
    # At the interpreter's shutdown, wasmtime can be unloaded before its instances are freed.
    atexit.register(engine.close)
    atexit.register(module.close)
    return engine, module


class Kernel:
    """One .wasm file, loaded on first use, with its own memory. A lock serialises the calls."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()

    @cached_property
    def _instance(self) -> "_Instance":
        return _Instance(self._path)

    def keep(self, buffer: memoryview) -> int:
        """Copy a buffer into the kernel's memory for all later calls, and return its address."""
        with self._lock:
            return self._instance.put(buffer)

    def call(self, function: str, *arguments: Argument) -> None:
        with self._lock:
            self._instance.call(function, arguments)


class _Instance:
    def __init__(self, path: Path) -> None:
        import wasmtime

        engine, module = _compiled(path)
        self._store = wasmtime.Store(engine)
        weakref.finalize(self, self._store.close)  # which also runs at exit
        exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        self._functions = {k: v for k, v in exports.items() if isinstance(v, wasmtime.Func)}
        [self._memory] = [each for each in exports.values() if isinstance(each, wasmtime.Memory)]
        self._used = self._size = self._memory.data_len(self._store)

    def call(self, function: str, arguments: Sequence[Argument]) -> None:
        kept = self._used
        try:
            values = [self.put(argument) for argument in arguments]
            self._functions[function](self._store, *values)
        finally:
            self._used = kept
        for argument, address in zip(arguments, values, strict=True):
            if isinstance(argument, Result | State):
                argument.buffer.cast("B")[:] = self._window(address, argument.buffer.nbytes)

    def put(self, argument: Argument) -> int:
        match argument:
            case int():
                return argument
            case Scratch(size):
                return self._reserve(size)
            case Result(buffer):
                return self._reserve(buffer.nbytes)
        buffer = argument.buffer if isinstance(argument, State) else argument
        address = self._reserve(buffer.nbytes)
        if buffer.nbytes:
            self._window(address, buffer.nbytes)[:] = buffer.cast("B")
        return address

    def _window(self, address: int, size: int) -> memoryview:
        """The view is valid until the memory next grows."""
        return memoryview(self._memory.get_buffer_ptr(self._store, size, address)).cast("B")

    def _reserve(self, size: int) -> int:
        import wasmtime

        address, end = self._used, self._used + size + -size % _VECTOR + _VECTOR
        if end > self._size:
            try:
                self._memory.grow(self._store, (end - self._size) // _PAGE + 1)
            except wasmtime.WasmtimeError as error:
                raise MemoryError from error
            self._size = self._memory.data_len(self._store)
        self._used = end
        return address
