"""Estimates texture memory, before any compression by the engine."""

MB = 2**20
BYTES_PER_PIXEL = 4
_HUGE_SHEET_PIXELS = 4096 * 4096


def megabytes(size: float) -> str:
    return f"{size / MB:,.{2 if size < 10 * MB else 0}f} MB"


def sheet_warning(pixels: int) -> str | None:
    if pixels <= _HUGE_SHEET_PIXELS:
        return None
    return (
        f"The sheet takes about {megabytes(BYTES_PER_PIXEL * pixels)} of texture memory. Lower "
        "--fps or --scale, choose clips with --animation, or play the rig from the pack of "
        "`posekiln build`, which needs no sheet."
    )
