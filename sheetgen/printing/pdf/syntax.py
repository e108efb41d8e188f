"""Write a PDF's numbered objects to a file, holding few of them in memory."""

import re
import struct
import zlib
from collections.abc import Iterable
from typing import BinaryIO

Ref = bytes  # How one object refers to another, such as `12 0 R`.

Stream = tuple[bytes, bytes]  # Its head and its body.

REF = re.compile(rb"\d+ 0 R")
_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3 sheetgen\n"
_OBJECTS_IN_A_STREAM = 2000
# A row of the cross-reference stream (7.5.8.3): its type, and two numbers that depend on that.
_ROW = struct.Struct(">BIH")
_FREE, _AT_POSITION, _IN_STREAM = range(3)


def object_number(ref: Ref) -> int:
    return int(ref.split()[0])


def pdf_array(values: Iterable[bytes]) -> bytes:
    return b"[%s]" % b" ".join(values)


def pdf_string(words: str) -> bytes:
    """Write text in hex, so that nothing in the user's can be taken for PDF syntax."""
    return b"<feff%s>" % words.encode("utf-16-be", "replace").hex().encode()


def numbers(*values: float) -> bytes:
    return pdf_array(b"%.3f" % value for value in values)


def compressed(data: bytes, entries: bytes = b"") -> Stream:
    body = zlib.compress(data)
    return b"<<%s/Filter/FlateDecode/Length %d>>" % (entries, len(body)), body


class ObjectFile:
    """Writes a PDF's objects.

    Streams are written at once. Other objects wait, to be compressed together (7.5.7).
    """

    def __init__(self, out: BinaryIO) -> None:
        self._out = out
        self._rows = bytearray(_ROW.pack(_FREE, 0, 0xFFFF))  # They say where each object is.
        self._waiting: list[tuple[int, bytes]] = []
        self._out.write(_HEADER)

    def reserve(self) -> Ref:
        """Number an object that is referred to before it is written."""
        number = len(self._rows) // _ROW.size
        self._rows += bytes(_ROW.size)
        return b"%d 0 R" % number

    def add(self, head: bytes, stream: bytes | None = None) -> Ref:
        """Write a new object."""
        ref = self.reserve()
        self.put(ref, head, stream)
        return ref

    def put(self, ref: Ref, head: bytes, stream: bytes | None = None) -> None:
        """Write the object that `ref` was reserved for."""
        number = object_number(ref)
        if stream is not None:
            self._locate(number, _AT_POSITION, self._out.tell())
            self._out.write(
                b"%d 0 obj\n%s\nstream\n%s\nendstream\nendobj\n" % (number, head, stream)
            )
            return
        if len(self._waiting) == _OBJECTS_IN_A_STREAM:
            self._write_object_stream()
        self._waiting.append((number, head))

    def close(self, catalog: Ref, info: Ref) -> None:
        """End the file with the table of where each object is."""
        self._write_object_stream()
        table = self.reserve()
        number = object_number(table)
        start = self._out.tell()
        self._locate(number, _AT_POSITION, start)  # The table lists itself.
        entries = b"/Type/XRef/W[1 4 2]/Size %d/Root %s/Info %s" % (number + 1, catalog, info)
        self.put(table, *compressed(bytes(self._rows), entries))
        self._out.write(b"startxref\n%d\n%%%%EOF\n" % start)

    def _write_object_stream(self) -> None:
        stream = self.reserve()
        offsets = b""
        objects = bytearray()
        for index, (number, head) in enumerate(self._waiting):
            self._locate(number, _IN_STREAM, object_number(stream), index)
            offsets += b"%d %d " % (number, len(objects))
            objects += head + b"\n"
        entries = b"/Type/ObjStm/N %d/First %d" % (len(self._waiting), len(offsets))
        self.put(stream, *compressed(offsets + objects, entries))
        self._waiting.clear()

    def _locate(self, number: int, row_type: int, where: int, index: int = 0) -> None:
        """Record an object's position, or else its object stream and its index there."""
        _ROW.pack_into(self._rows, number * _ROW.size, row_type, where, index)


def is_as_written(pdf: bytes) -> bool:
    """Tell whether no other program has saved a file, by writing it anew or adding to it."""
    return pdf.startswith(_HEADER) and pdf.count(b"%%EOF") == 1
