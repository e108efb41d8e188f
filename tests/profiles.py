"""Small ICC profiles, built from the numbers that define them."""

import itertools
import struct


def _fixed(*values):
    return b"".join(struct.pack(">i", round(value * 65536)) for value in values)


D50 = _fixed(0.9642, 1, 0.8249)


def _profile(device, space, connection, tags):
    tags = {b"wtpt": b"XYZ \0\0\0\0" + D50, **tags}
    table, data = b"", b""
    for name, body in tags.items():
        table += name + struct.pack(">II", 132 + 12 * len(tags) + len(data), len(body))
        data += body + bytes(-len(body) % 4)
    header = struct.pack(">I4x4s", 132 + len(table) + len(data), b"\2\x10\0\0")
    header += device + space + connection + bytes(12) + b"acsp" + bytes(28) + D50
    return header.ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + data


def adobe_rgb():
    primaries = {b"r": (0.6097, 0.3111, 0.0195), b"g": (0.2053, 0.6257, 0.0609)}
    primaries[b"b"] = (0.1492, 0.0632, 0.7446)
    gamma = b"curv\0\0\0\0" + struct.pack(">IH", 1, 563)
    tags = {name + b"XYZ": b"XYZ \0\0\0\0" + _fixed(*xyz) for name, xyz in primaries.items()}
    return _profile(b"mntr", b"RGB ", b"XYZ ", tags | {name + b"TRC": gamma for name in primaries})


def cmyk_whose_cyan_is_red():
    """No reader that ignores the profile could make red of it."""
    white, red = bytes([255, 128, 128]), bytes([138, 209, 198])  # In Lab.
    black = bytes([0, 128, 128])
    inks = itertools.product((0, 1), repeat=4)
    corners = b"".join(black if k else red if c else white for c, _, _, k in inks)
    ramp = bytes(range(256))
    table = b"mft1\0\0\0\0\4\3\2\0" + _fixed(1, 0, 0, 0, 1, 0, 0, 0, 1) + ramp * 4 + corners
    return _profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": table + ramp * 3})
