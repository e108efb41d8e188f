"""The plan says what a run prints, and in what order."""

from collections.abc import Sequence

from sheetgen.building.booklets import Booklet, for_documents
from sheetgen.building.derived import derived_booklets
from sheetgen.building.names import distinct, stems_for
from sheetgen.building.packets import packets
from sheetgen.building.run_options import RunOptions
from sheetgen.core.problems import Report
from sheetgen.core.wording import in_language
from sheetgen.documents.document import check_size
from sheetgen.documents.loading import Loaded, valid_documents


def plan(loaded: Sequence[Loaded], options: RunOptions, report: Report) -> dict[str, Booklet]:
    """Return the booklets, by the stem of the file that each would have to itself."""
    with in_language(options.pages.language):
        return _plan(loaded, options, report)


def _plan(loaded: Sequence[Loaded], options: RunOptions, report: Report) -> dict[str, Booklet]:
    documents = valid_documents(loaded)
    check_size(documents)
    derived = [] if options.packets else list(derived_booklets(documents, options))
    # What had an error keeps its name, so that the others' do not change when it is corrected.
    stems = stems_for(loaded, [booklet.stem for booklet in derived])
    own = [stem for stem, each in zip(stems, loaded, strict=False) if each.document]
    if options.packets and documents:
        booklets = packets(documents, own, options, report)
        return dict(zip(distinct([each.stem for each in booklets]), booklets, strict=True))
    booklets = [*for_documents(documents, options), *derived]
    return dict(zip([*own, *stems[len(loaded) :]], booklets, strict=True))


def by_file(booklets: dict[str, Booklet]) -> dict[str, dict[str, Booklet]]:
    files: dict[str, dict[str, Booklet]] = {}
    for stem, booklet in booklets.items():
        files.setdefault(booklet.packet.stem if booklet.packet else stem, {})[stem] = booklet
    return files
