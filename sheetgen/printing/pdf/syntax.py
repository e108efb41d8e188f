"""This writes a PDF's numbered objects to a file, and holds few of them in memory."""

import re
import struct
import zlib
from array import array
from typing import BinaryIO

REFERENCE = re.compile(rb"(\d+) 0 R")
_OBJECTS_IN_A_STREAM = 2000
# A row of the cross-reference stream (7.5.8.3): its type, and two numbers that depend on that.
_ROW = struct.Struct(">BIH")
_FREE, _AT_POSITION, _IN_STREAM = range(3)


def ref(number: int) -> bytes:
    return b"%d 0 R" % number


def refs(numbers: list[int]) -> bytes:
    return b"[%s]" % b" ".join(map(ref, numbers))


def text(words: str) -> bytes:
    """It is written in hex, so that nothing in the user's text can be taken for PDF syntax."""
    return b"<feff%s>" % words.encode("utf-16-be", "replace").hex().encode()


def numbers(*values: float) -> bytes:
    return b"[%s]" % b" ".join(b"%.3f" % value for value in values)


def compressed(data: bytes, entries: bytes = b"") -> tuple[bytes, bytes]:
    body = zlib.compress(data)
    return b"<<%s/Filter/FlateDecode/Length %d>>" % (entries, len(body)), body


class ObjectFile:
    """Streams are written at once. Other objects wait, to be compressed together (7.5.7)."""

    def __init__(self, out: BinaryIO) -> None:
        self._out = out
        self._position = 0
        # For each object: its position and -1, or else its object stream and its index there.
        self._where = array("q", [0])
        self._index = array("i", [-1])
        self._waiting: list[tuple[int, bytes]] = []
        self._write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")

    def reserve(self) -> int:
        """An object that is referred to before it is written needs its number first."""
        self._where.append(0)
        self._index.append(-1)
        return len(self._where) - 1

    def add(self, head: bytes, stream: bytes | None = None) -> int:
        """Write a new object, and return its number."""
        number = self.reserve()
        self.put(number, head, stream)
        return number

    def put(self, number: int, head: bytes, stream: bytes | None = None) -> None:
        """Write the object that `number` was reserved for."""
        if stream is not None:
            self._where[number] = self._position
            self._write(b"%d 0 obj\n%s\nstream\n%s\nendstream\nendobj\n" % (number, head, stream))
            return
        self._waiting.append((number, head))
        if len(self._waiting) == _OBJECTS_IN_A_STREAM:
            self._write_object_stream()

    def close(self, catalog: int, info: int) -> None:
        """End the file with the table of where each object is."""
        self._write_object_stream()
        table = self.reserve()
        start = self._where[table] = self._position
        rows = [_ROW.pack(_FREE, 0, 0xFFFF)]
        for where, index in zip(self._where[1:], self._index[1:], strict=True):
            row_type = _AT_POSITION if index < 0 else _IN_STREAM
            rows.append(_ROW.pack(row_type, where, max(index, 0)))
        entries = b"/Type/XRef/W[1 4 2]/Size %d" % len(rows)
        entries += b"/Root %s/Info %s" % (ref(catalog), ref(info))
        self.put(table, *compressed(b"".join(rows), entries))
        self._write(b"startxref\n%d\n%%%%EOF\n" % start)

    def _write_object_stream(self) -> None:
        if not self._waiting:
            return
        stream = self.reserve()
        contents = b""
        offset = 0
        for index, (number, head) in enumerate(self._waiting):
            self._where[number] = stream
            self._index[number] = index
            contents += b"%d %d " % (number, offset)
            offset += len(head) + 1
        objects = b"\n".join(head for _, head in self._waiting)
        entries = b"/Type/ObjStm/N %d/First %d" % (len(self._waiting), len(contents))
        self.put(stream, *compressed(contents + objects, entries))
        self._waiting.clear()

    def _write(self, data: bytes) -> None:
        self._position += len(data)
        self._out.write(data)
