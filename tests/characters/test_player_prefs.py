"""PlayerPrefs files, as each platform writes them."""

import base64
import plistlib
import textwrap
from urllib.parse import quote, quote_plus
from xml.sax.saxutils import escape

import pytest

from posekiln.client import from_legacy_json
from posekiln.core.characters.player_prefs import read_pref
from tests.characters.support import legacy, refused

KEY = "my hero"
TEXT = legacy(motto="1+1 is 100% <靴> & \\ more")


def android(key, value):
    return (
        "<?xml version='1.0' encoding='utf-8' standalone='yes' ?>\n<map>\n"
        f'  <int name="volume" value="3" />\n  <string name="{key}">{value}</string>\n</map>\n'
    ).encode()


def linux(value):
    return (
        '<unity_prefs version_major="1" version_minor="1">\n'
        '\t<pref name="volume" type="int">3</pref>\n'
        f'\t<pref name="{KEY}" type="string">{value}</pref>\n</unity_prefs>\n'
    ).encode()


def registry(*values, encoding="utf-16"):
    lines = ["Windows Registry Editor Version 5.00", ""]
    for game, value in enumerate(values):
        lines.append(rf"[HKEY_CURRENT_USER\Software\Studio\Game{game}]")
        lines += '"volume_h1437376419"=dword:00000003', f'"{KEY}_h2087956376"={value}', ""
    return "\r\n".join(lines).encode(encoding)


def hexadecimal(text, encoding="utf-8"):
    return "\\\r\n  ".join(textwrap.wrap((text + "\0").encode(encoding).hex(","), 75))


FILES = {
    "Android": android(quote(KEY), quote(TEXT)),
    "Android, spaces as plus": android(quote_plus(KEY), quote_plus(TEXT)),
    "Android, not encoded": android(KEY, escape(TEXT)),
    "Linux": linux(base64.b64encode(TEXT.encode()).decode()),
    "Linux, not encoded": linux(escape(TEXT)),
    "macOS": plistlib.dumps({"volume": 3, KEY: TEXT}, fmt=plistlib.FMT_BINARY),
    "macOS, XML": plistlib.dumps({"volume": 3, KEY: TEXT}),
    "Windows": registry(f"hex:{hexadecimal(TEXT)}"),
    "Windows, saved as UTF-8": registry(f"hex:{hexadecimal(TEXT)}", encoding="utf-8-sig"),
    "Windows, wide": registry(f"hex(1):{hexadecimal(TEXT, 'utf-16-le')}"),
    "Windows, string": registry('"{}"'.format(TEXT.replace("\\", "\\\\").replace('"', '\\"'))),
}
each_file = pytest.mark.parametrize("data", FILES.values(), ids=FILES)


@each_file
def test_a_named_key_gives_its_character(data):
    assert from_legacy_json(read_pref(data, KEY)) == from_legacy_json(TEXT)


@each_file
def test_a_wrong_key_is_refused_with_those_that_exist(data):
    with refused("INVALID_CHARACTER", f'no key "hero".*"{KEY}"'):
        read_pref(data, "hero")
    with refused("INVALID_CHARACTER", "does not hold a string"):
        read_pref(data, "volume")


@each_file
def test_a_file_that_is_cut_short_is_refused(data):
    with refused("INVALID_CHARACTER"):
        from_legacy_json(read_pref(data[:-41], KEY))


def test_an_export_of_two_games_that_disagree_is_refused():
    with refused("INVALID_CHARACTER", "more than once"):
        read_pref(registry(f"hex:{hexadecimal(TEXT)}", f"hex:{hexadecimal(legacy())}"), KEY)
