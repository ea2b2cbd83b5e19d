"""The head, its faces, and what is worn on it."""

from .pen import GOLD, INK, WHITE, box, fill, line, oval, shape, star

SKIN_SHADE = "#ecd0cb"
HAIR_TONE = "#bcb3c6"
HAIR = "#e0dce5"
EYES = (4, 9.5), (41, 8)  # x and half width: the far eye is foreshortened
EYE_LEVEL = -37


def _open_eyes(lashes: bool) -> str:
    drawing = ""
    for (x, half), outwards in zip(EYES, (-1, 1), strict=True):
        y = EYE_LEVEL
        drawing += fill(oval(x, y, half - 1.5, 11.5), INK)
        drawing += fill(oval(x + 0.3, y + 5.2, half - 4.2, 4.2), "#4fb3b0")
        drawing += fill(oval(x + 0.3, y + 0.5, half - 4.4, 5), INK)
        drawing += fill(oval(x + 2.2, y - 5, 3.2, 3.6), WHITE)
        drawing += fill(oval(x - 2.6, y + 3, 1.4), WHITE)
        if lashes:
            drawing += line(f"M{x} {y - 10.5}q{outwards * 6} 3 {outwards * (half + 1)} -1")
            drawing += line(f"M{x + outwards * 5} {y - 4}l{outwards * (half - 4)} -1.5", width=2.2)
    return drawing


def _faces(prefix: str, lashes: bool) -> dict[str, str]:
    cheeks = fill(oval(-9, -21, 8.5, 5) + oval(49, -21, 5, 4.5), "#ff6f70", 0.38)
    base = cheeks + line("M26 -28q3.5 2 0.5 4.5", "#9c5a54", 1.8)
    smile = line("M16 -16q7 7 15 -0.5", width=2.5)
    shut = "".join(line(f"M{x - w + 1} -35q{w - 1} 7 {2 * w - 2} 0", width=3.2) for x, w in EYES)
    brows = "" if lashes else line("M-4 -53q7 -4 14 -1M36 -54q6 -3 11 1", width=3)
    frown = line("M-6 -53l19 7M50 -53l-16 7", width=3.8)
    mouth = "M15 -18q9 -3 18 0q0 12 -9 12t-9 -12Z"
    shout = shape(mouth, "#7c2d43", fill(oval(23, -6, 7, 5), "#ff8c8c"), shadow=0)
    return {
        f"{prefix}/smile": base + _open_eyes(lashes) + brows + smile,
        f"{prefix}/blink": base + shut + brows + smile,
        f"{prefix}/shout": base + _open_eyes(lashes) + frown + shout,
    }


def _hair(outline: str, strands: str) -> str:
    shine = line("M-30 -91q12 -12 30 -14M10 -105q8 0 14 2M33 -100l4 2", WHITE, 5)
    return shape(outline, HAIR, shine + line(strands, HAIR_TONE, 2.4), shadow=5)


_SKULL = "M-48 -56C-48 -92 -22 -104 6 -104C38 -104 58 -86 58 -56C58 -48 57 -44 59 -34" + (
    "C62 -12 42 1 12 1C-22 1 -48 -16 -48 -56Z"
)
_EAR = shape(
    oval(-41, -32, 10, 11.5), WHITE, line("M-39 -37q-7 2 -2 10", "#d9a9a4", 2.2), 2.5, SKIN_SHADE
)

_TOUSLED = """M-47 -42Q-54 -36 -62 -37Q-56 -46 -57 -56Q-64 -57 -70 -64Q-59 -68 -56 -78
    Q-59 -83 -58 -90Q-51 -91 -46 -97Q-34 -114 -12 -117Q-15 -125 -11 -133Q-4 -122 8 -119
    Q13 -128 25 -129Q21 -123 24 -116Q50 -110 60 -91Q65 -86 73 -86Q70 -79 65 -77
    Q70 -62 62 -46Q59 -58 51 -68Q50 -60 43 -55Q40 -66 32 -73Q30 -60 19 -53Q18 -64 12 -72
    Q4 -60 -11 -56Q-7 -63 -8 -70Q-14 -58 -22 -54Q-21 -42 -27 -31Q-32 -38 -35 -46
    Q-41 -47 -47 -42Z"""
_SWEPT = """M-48 -40C-66 -62 -58 -116 4 -116C52 -116 72 -84 65 -52Q64 -40 58 -31Q59 -56 42 -76
    Q36 -62 20 -56Q25 -65 24 -73Q8 -57 -20 -54Q-18 -34 -25 -17Q-34 -30 -35 -46
    Q-42 -47 -48 -40Z"""
_BOB = """M-56 -8C-72 -40 -66 -116 4 -116C56 -116 72 -80 68 -44Q68 -22 59 -10Q62 -40 53 -59
    Q46 -56 38 -56L35 -66L31 -56Q16 -54 2 -56L-1 -65L-5 -56Q-14 -56 -21 -58
    Q-25 -30 -16 -7Q-26 0 -34 -3L-38 -10L-41 -2Q-50 -2 -56 -8Z"""
_PONYTAIL = """M6 2C4 -22 -28 -28 -41 -6C-52 14 -38 34 -46 52Q-50 60 -57 63Q-42 68 -31 58
    Q-31 68 -37 76C-10 68 -6 42 -9 24Q-10 10 6 2Z"""
_BEARD = """M-28 -32Q-22 -12 -4 -13Q8 -14 12 -20Q19 -25 25 -21Q31 -25 37 -20Q42 -13 50 -16
    Q57 -19 60 -30Q65 -8 50 6Q48 13 40 16L37 12Q32 22 22 25Q15 20 12 14L6 18
    Q-4 14 -8 8Q-32 -2 -28 -32Z"""
_WIZARD_CONE = """M-42 -100Q-32 -128 -26 -148Q-40 -150 -54 -138Q-52 -172 -14 -176
    Q18 -176 48 -106Q4 -88 -42 -100Z"""
_WIZARD_BRIM = "M-80 -76Q-50 -112 6 -112Q60 -114 88 -90Q66 -78 8 -82Q-44 -80 -80 -76Z"
_CROWN = "M-20 -108L-28 -136L-10 -125L0 -145L13 -127L30 -140L26 -110Q4 -103 -20 -108Z"

DRAWINGS = {
    "head": shape(_SKULL, WHITE, shadow=5, shade=SKIN_SHADE) + _EAR,
    **_faces("face-plain", lashes=False),
    **_faces("face-lashes", lashes=True),
    "hair/tousled": _hair(_TOUSLED, "M12 -72q0 -10 -5 -18M32 -73q-1 -9 -6 -16M-8 -70q0 -8 -3 -14"),
    "hair/swept": _hair(_SWEPT, "M42 -76q-2 -12 -10 -20M24 -73q0 -10 -4 -18M-20 -54q-4 -14 0 -26"),
    "hair/bob": _hair(_BOB, "M35 -66q0 -14 -6 -24M-1 -65q-2 -12 0 -24M-38 -10q-8 -30 -3 -56"),
    "hair/ponytail": shape(
        _PONYTAIL,
        HAIR,
        line("M-31 58q6 -18 2 -36", HAIR_TONE) + line("M-32 -2q6 -9 16 -8", WHITE, 4),
    )
    + shape(oval(-5, -3, 6, 10), "#8f84a0", shadow=2),
    "beard": shape(_BEARD, HAIR, line("M12 14l-2 -10M37 12l1 -9M-8 8l-2 -9", HAIR_TONE))
    + fill("M16 -13q8 -2 16 0q-2 7 -8 7t-8 -7Z", INK),
    "hat/wizard": shape(_WIZARD_BRIM, "#5a48a8")
    + shape(
        _WIZARD_CONE,
        "#6f5bd0",
        line("M-44 -106Q2 -94 48 -112", GOLD, 11)
        + fill(star(2, -140, 11) + star(-16, -160, 6), GOLD),
        shadow=7,
    )
    + shape(oval(-54, -135, 5.5), GOLD, shadow=2),
    "hat/crown": shape(_CROWN, GOLD, fill(box(-2, -120, 8, 9, 3), "#e8504f"), shadow=3),
}
