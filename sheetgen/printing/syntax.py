"""Writing a PDF's numbered objects to a file, holding few of them in memory."""

import re
import struct
import zlib
from array import array
from typing import BinaryIO

REFERENCE = re.compile(rb"(\d+) 0 R")
_OBJECTS_IN_A_PACK = 2000


def ref(number: int) -> bytes:
    return b"%d 0 R" % number


def refs(numbers: list[int]) -> bytes:
    return b"[%s]" % b" ".join(map(ref, numbers))


def text(words: str) -> bytes:
    """In hex, so that nothing in the user's text can be taken for PDF syntax."""
    return b"<feff%s>" % words.encode("utf-16-be", "replace").hex().encode()


def numbers(*values: float) -> bytes:
    return b"[%s]" % b" ".join(b"%.3f" % value for value in values)


def compressed(data: bytes, entries: bytes = b"") -> tuple[bytes, bytes]:
    """The head and the body of a stream."""
    body = zlib.compress(data)
    return b"<<%s/Filter/FlateDecode/Length %d>>" % (entries, len(body)), body


class ObjectFile:
    def __init__(self, out: BinaryIO) -> None:
        self._out, self._position = out, 0
        # For each object, where it is: a position and -1, or its pack and its index there.
        self._where, self._index = array("q", [0]), array("i", [-1])
        self._unpacked: list[tuple[int, bytes]] = []
        self._write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")

    def reserve(self) -> int:
        self._where.append(0)
        self._index.append(-1)
        return len(self._where) - 1

    def add(self, head: bytes, stream: bytes | None = None) -> int:
        self.put(number := self.reserve(), head, stream)
        return number

    def put(self, number: int, head: bytes, stream: bytes | None = None) -> None:
        if stream is not None:
            self._where[number] = self._position
            self._write(b"%d 0 obj\n%s\nstream\n%s\nendstream\nendobj\n" % (number, head, stream))
            return
        self._unpacked.append((number, head))
        if len(self._unpacked) == _OBJECTS_IN_A_PACK:
            self._pack()

    def close(self, catalog: int, info: int) -> None:
        self._pack()
        table = self.reserve()
        self._where[table] = start = self._position
        rows = [struct.pack(">BIH", 0, 0, 0xFFFF)]
        for where, index in zip(self._where[1:], self._index[1:], strict=True):
            rows.append(struct.pack(">BIH", 1 if index < 0 else 2, where, max(index, 0)))
        entries = b"/Type/XRef/W[1 4 2]/Size %d/Root %s/Info %s"
        self.put(table, *compressed(b"".join(rows), entries % (len(rows), ref(catalog), ref(info))))
        self._write(b"startxref\n%d\n%%%%EOF\n" % start)

    def _pack(self) -> None:
        if not self._unpacked:
            return
        pack, offset, contents = self.reserve(), 0, []
        for index, (number, head) in enumerate(self._unpacked):
            self._where[number], self._index[number] = pack, index
            contents.append(b"%d %d " % (number, offset))
            offset += len(head) + 1
        first = b"".join(contents)
        entries = b"/Type/ObjStm/N %d/First %d" % (len(contents), len(first))
        self.put(pack, *compressed(first + b"\n".join(h for _, h in self._unpacked), entries))
        self._unpacked.clear()

    def _write(self, data: bytes) -> None:
        self._position += len(data)
        self._out.write(data)
