"""SVG in the character's style: an inked outline, a flat colour and one shadow tone.

Every drawing has its bone's joint at the origin, y down, in skeleton units.
"""

import zlib

INK = "#35243d"
GOLD = "#f6c453"
LEATHER = "#96603f"
STEEL = "#dbe4f0"
WHITE = "#ffffff"
"""Skin, hair and the scarf are white, so that multiplying by a colour gives that colour."""


def shape(
    path: str, colour: str, inside: str = "", shadow: float = 4, shade: str = "#cbbfdc"
) -> str:
    """An outlined shape lit from the upper right. `inside` is drawn on it and clipped to it."""
    name = f"s{zlib.crc32(f'{path}{shadow}'.encode())}"
    lit = f'<path d="{path}" transform="translate({shadow} {-shadow * 0.8})"/>'
    return (
        f'<clipPath id="{name}"><path d="{path}"/></clipPath>'
        f'<mask id="{name}m">{fill(path, WHITE)}{lit}</mask>'
        f'<g clip-path="url(#{name})">{fill(path, colour)}{inside}'
        f'<path d="{path}" fill="{shade}" mask="url(#{name}m)" style="mix-blend-mode:multiply"/>'
        f"</g>{line(path)}"
    )


def fill(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" opacity="{opacity}"/>'


def line(path: str, colour: str = INK, width: float = 2.8) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def oval(x: float, y: float, half_width: float, half_height: float | None = None) -> str:
    arc = f"a{half_width} {half_height or half_width} 0 1 0"
    return f"M{x - half_width} {y}{arc} {2 * half_width} 0{arc} {-2 * half_width} 0Z"


def limb(top: float, bottom: float, length: float) -> str:
    """A path that hangs from the origin, with round ends of these two radii."""
    return f"M{-top} 0A{top} {top} 0 0 1 {top} 0L{bottom} {length}" + (
        f"A{bottom} {bottom} 0 0 1 {-bottom} {length}Z"
    )


def box(x: float, y: float, width: float, height: float, corner: float = 2) -> str:
    across, down, arc = width - 2 * corner, height - 2 * corner, f"a{corner} {corner} 0 0 1"
    return (
        f"M{x + corner} {y}h{across}{arc} {corner} {corner}v{down}{arc} {-corner} {corner}"
        f"h{-across}{arc} {-corner} {-corner}v{-down}{arc} {corner} {-corner}Z"
    )


def star(x: float, y: float, radius: float) -> str:
    centre = f"Q{x} {y}"
    return (
        f"M{x} {y - radius}{centre} {x + radius} {y}{centre} {x} {y + radius}"
        f"{centre} {x - radius} {y}{centre} {x} {y - radius}Z"
    )
