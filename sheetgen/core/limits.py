"""Set the limits past which input is refused, before any layout."""

FILE_MB = 10
FILE_BYTES = FILE_MB * 1024 * 1024
NESTING = 20
NAME = 200
EVENT = 60
TEXT = 10_000
ENTRIES = 200
DOCUMENTS = 10_000
MEGAPIXELS = 100
UPLOADED_PICTURE_MB = 50
CELLS = 2_000_000

TOO_MANY_DOCUMENTS = f"a run takes at most {DOCUMENTS:,} documents or copies; split it into several"
