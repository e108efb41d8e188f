"""Work out what a run prints, and in what order."""

from collections import Counter
from collections.abc import Sequence

from sheetgen.building.booklets import Booklets, for_documents
from sheetgen.building.derived import after_sheets, before_sheets
from sheetgen.building.door_list import door_list
from sheetgen.building.packets import packets
from sheetgen.building.run_options import RunOptions
from sheetgen.building.shares import Share
from sheetgen.building.tables import Seating
from sheetgen.core.files.naming import distinct, safe_stem, slug
from sheetgen.core.problems import Place, Report
from sheetgen.core.wording import in_language
from sheetgen.documents.document import check_size
from sheetgen.documents.loading import Loaded, valid_documents


def plan_booklets(
    loaded: Sequence[Loaded],
    options: RunOptions,
    report: Report,
    *,
    is_merged: bool = False,
    bystanders: Sequence[Loaded] = (),
) -> Booklets:
    """Return the booklets, by the stem of the file that each would have to itself.

    The `bystanders` are not printed, but an encounter has them for its party.
    """
    with in_language(options.pages.language):
        documents = valid_documents(loaded)
        check_size(documents)
        share = Share(loaded, options.table, options.only)
        share.keep_its_problems(report)
        share.report_unclear_tables(report)
        # What is not printed keeps its name, so that the others' are the same in every run.
        named = dict(zip(_stems(loaded), loaded, strict=True))
        if options.packets and documents:
            booklets = packets(named, share, options, report)
        else:
            seating = Seating([*filter(share.sits_in, loaded), *bystanders])
            printed = {
                stem: share.part_of(each.document)
                for stem, each in named.items()
                if each.document and share.has(each)
            }
            booklets = for_documents(printed, seating, options, is_merged=is_merged)
            booklets += before_sheets(printed.values(), options)
            booklets += after_sheets(printed.values(), options)
        if options.door_list and documents:
            booklets.insert(0, door_list(share.seating))
    if not (booklets or report.errors):
        raise Place().fatal("a file of pregens has no page of its own; roll characters from it")
    return dict(zip(distinct([each.stem for each in booklets]), booklets, strict=True))


def _stems(loaded: Sequence[Loaded]) -> list[str]:
    per_file = Counter(each.file for each in loaded)
    wanted = []
    for each in loaded:
        stem = safe_stem(each.file.stem)
        wanted.append(f"{stem}-{slug(each.name)}" if per_file[each.file] > 1 else stem)
    return distinct(wanted)
