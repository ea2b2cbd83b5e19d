"""What `posekiln demo` does: a real store, worker and server, driven through the SDK."""

import asyncio
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from posekiln.bake_worker import demo
from posekiln.bake_worker.worker import WorkerSettings
from posekiln.baking.exports.preview import write_preview
from posekiln.cli.hosting.lifetime import run_loop
from posekiln.cli.hosting.roles import hosting
from posekiln.client import (
    AbortedError,
    Character,
    CharacterRef,
    Client,
    Placement,
    SpawnOptions,
    from_legacy_json,
)
from posekiln.drawing import Painter
from posekiln.server.settings import ServerSettings
from posekiln.store.connection import Connection
from posekiln.store.embedded.server import EmbeddedStore

Say: TypeAlias = Callable[[str], None]

_RIG, _CLIP, _SPRITE = "hero", "attack", "attack_09.png"
_WHO = CharacterRef(owner="player-1", id="knight")


def run_demo(preview: Path, say: Say) -> dict[str, object]:
    summary: dict[str, object] = {}

    def show(server: str) -> None:
        with Client(server, timeout=60) as client:
            summary["frames"] = _show_poses(client, say)
            summary["character"] = _show_characters(client, say)
            _show_outfit(client, preview, say)
            summary["preview"] = str(preview)

    async def host(url: str) -> None:
        async with hosting(Connection(url), ServerSettings(port=0), WorkerSettings()) as server:
            assert server
            await server.ready.wait()
            say("Started a store, a worker and a server.")
            await asyncio.to_thread(show, f"127.0.0.1:{server.port}")

    with tempfile.TemporaryDirectory() as folder, EmbeddedStore(Path(folder)) as store:
        run_loop(host(store.url))
    say("\nNext: run `posekiln up`, and `posekiln bake` an export of your own.")
    return summary


def _show_poses(client: Client, say: Say) -> int:
    client.bake(_RIG, demo.SKELETON)
    rig = client.get_rig(_RIG)
    clips = ", ".join(f"{clip.animation} ({clip.frame_count} frames)" for clip in rig.clips)
    say(f"Baked {demo.SKELETON.name} into Redis as revision {rig.revision}: {clips}.")

    frames = sum(1 for clip in rig.clips for _ in client.stream_spawn_data(_RIG, clip.animation))
    say(f"Streamed the spawn data of all {frames} frames.")

    spawn = client.spawn(
        _RIG,
        sprite_name=_SPRITE,
        placement=Placement(x=4, flip_x=True, pixels_per_unit=100),
        options=SpawnOptions(velocities=True),
    )
    say(f"\nThe sprite {_SPRITE}, flipped at x = 4, falls into {len(spawn.parts)} parts:")
    for part in spawn.parts:
        say(
            f"  {part.slot:<14} at {part.x:5.2f}, {part.y:5.2f}   turned {part.rotation:z4.0f}"
            f"   moving {part.velocity.x:z6.2f}, {part.velocity.y:z6.2f}"
        )
    return frames


def _show_characters(client: Client, say: Say) -> Character:
    client.set_wardrobe(demo.WARDROBE)
    first = client.save_character(
        from_legacy_json(demo.CHARACTER.read_bytes(), owner=_WHO.owner, id=_WHO.id)
    )
    first.display_name = "Wren"
    client.save_character(first)
    loaded = client.load_character(_WHO.owner, _WHO.id)
    worn = ", ".join(item.sku for item in loaded.items)
    say(f"\nSaved and loaded {loaded.display_name}, who wears {worn}.")
    try:
        client.save_character(first)
    except AbortedError as error:
        say(f"A save from a device with an older copy was refused: {error.reason}.")
    return loaded


def _show_outfit(client: Client, preview: Path, say: Say) -> None:
    pack = client.get_pack(_WHO, animations=[_CLIP], pieces=True)
    say(f"Baked her outfit on first use: {', '.join(pack.rig.skins)}.")
    painter = Painter(pack.rig, client.get_part_images(_WHO))
    write_preview(painter, {_CLIP: list(pack.frames(_CLIP))}, preview)
    say(f"Drew her sprite beside her pieces: {preview}")
