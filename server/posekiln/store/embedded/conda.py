"""Installs a program from conda-forge into the user's cache, once and without root."""

import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import platformdirs
from filelock import FileLock


def package_prefix(spec: str) -> Path:
    folder = "".join(letter if letter.isalnum() else "-" for letter in spec)
    return platformdirs.user_cache_path("posekiln") / folder


def is_installed(spec: str) -> bool:
    return (package_prefix(spec) / ".complete").exists()


def install(spec: str) -> Path:
    """Return the folder that holds the package's `bin`, installing it first if need be."""
    prefix = package_prefix(spec)
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{prefix}.lock"):
        if not is_installed(spec):
            shutil.rmtree(prefix, ignore_errors=True)
            with ThreadPoolExecutor(1) as thread:  # the caller may be inside an event loop
                thread.submit(asyncio.run, _download(spec, prefix)).result()
            (prefix / ".complete").touch()
    return prefix


async def _download(spec: str, prefix: Path) -> None:
    import rattler

    records = await rattler.solve(
        ["conda-forge"], [spec], virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, prefix, show_progress=False)
