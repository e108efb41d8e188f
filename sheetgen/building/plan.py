"""Work out what a run prints, and in what order."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress

from sheetgen.building.booklets import Booklet, for_documents
from sheetgen.building.derived import derived_booklets
from sheetgen.building.packets import packets
from sheetgen.building.run_options import RunOptions
from sheetgen.building.shares import Share
from sheetgen.core.files.naming import distinct, safe_stem, slug
from sheetgen.core.problems import Report
from sheetgen.core.wording import in_language
from sheetgen.documents.document import check_size
from sheetgen.documents.loading import Loaded, valid_documents


def plan_booklets(
    loaded: Sequence[Loaded], options: RunOptions, report: Report
) -> dict[str, Booklet]:
    """Return the booklets, by the stem of the file that each would have to itself."""
    with in_language(options.pages.language):
        valid = valid_documents(loaded)
        check_size(valid)
        share = Share(loaded, options.table)
        share.keep_its_problems(report)
        share.report_unclear_tables(report)
        share.warn_of_unknown_tables(report)
        if options.packets and valid:
            booklets = packets(loaded, _stems(loaded), share, options, report)
            stems = distinct([booklet.stem for booklet in booklets])
        else:
            is_printed = [bool(each.document) and share.has(each) for each in loaded]
            documents = valid_documents(compress(loaded, is_printed))
            derived = list(derived_booklets(documents, options))
            booklets = for_documents(documents, options) + derived
            # What is not printed keeps its name, so that the others' are the same in every run.
            stems = _stems(loaded, [booklet.stem for booklet in derived])
            stems = [*compress(stems, is_printed), *stems[len(loaded) :]]
    return dict(zip(stems, booklets, strict=True))


def _stems(loaded: Sequence[Loaded], others: Sequence[str] = ()) -> list[str]:
    """Return a stem for each thing that was loaded, and then one for each of `others`."""
    per_file = Counter(each.file for each in loaded)
    wanted = []
    for each in loaded:
        stem = safe_stem(each.file.stem)
        wanted.append(f"{stem}-{slug(each.name)}" if per_file[each.file] > 1 else stem)
    return distinct([*wanted, *others])
