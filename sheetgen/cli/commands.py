"""Define the commands. Each imports what it alone needs, so that `check` starts quickly."""

import json
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click

from sheetgen import __version__
from sheetgen.building.run_options import choose_options
from sheetgen.building.shares import Share
from sheetgen.cli import flags
from sheetgen.cli.advice import advice
from sheetgen.cli.messages import reporting, say, tell_outcome, tell_paths, tell_problems
from sheetgen.core.files.naming import slug
from sheetgen.core.files.writing import write_new
from sheetgen.core.words import Names, counted, escaped, listed
from sheetgen.documents.kinds import KINDS
from sheetgen.documents.loading import load_paths, read_options, valid_documents
from sheetgen.games import DEFAULT_GAME, GAMES
from sheetgen.games.game import Game

_LONG_RUN = 10  # From this many booklets, a terminal shows a bar.


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, message="sheetgen %(version)s")
def main() -> None:
    """Print character sheets, foe cards and handouts for Rollbard and Cairn.

    \b
    Examples:
      sheetgen edit                          make and print them in your browser
      sheetgen new "Wren Ashdown"            start wren-ashdown.yaml
      sheetgen build wren-ashdown.yaml       print it into output/
      sheetgen build club.xlsx -o all.pdf    a whole roster in one file
      sheetgen import adventure.md           its foes and items, as files
      sheetgen blank --copies 6              empty sheets, for pencil
    """


@main.command()
@click.argument("path", type=flags.PATH, default=".", metavar="[PATH]")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="By default, a free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def edit(path: Path, port: int | None, no_browser: bool) -> None:
    """Make, change and print a folder's documents in your browser.

    \b
    Examples:
      sheetgen edit
      sheetgen edit party/wren.yaml
    """
    import webbrowser

    from sheetgen.editor.server import serve

    with flags.as_wrong_usage():
        choose_options()  # A wrong SHEETGEN_PAPER is best told here, and not in the browser.

    def tell(address: str) -> None:
        click.echo(address)
        say("The editor is at that address, which is for you alone. Press Ctrl-C to stop it.")

    with reporting():
        serve(path, port, browse=(lambda _: None) if no_browser else webbrowser.open, tell=tell)
        say("\nThe editor has stopped.")


@main.command()
@flags.paths
@flags.output
@flags.format
@flags.declared
@click.option("--keep-going", is_flag=True, help="Print the valid documents despite errors.")
@click.option("--watch", is_flag=True, help="Print again whenever a file changes.")
def build(
    paths: tuple[Path, ...], output: Path, format: str, keep_going: bool, watch: bool, **given: Any
) -> None:
    """Print characters, encounters, cards and handouts from files and folders.

    \b
    Examples:
      sheetgen build wren.yaml --paper letter
      sheetgen build night/ --party -o night.pdf
      sheetgen build bestiary.yaml --only Wolf --only "Bog ogre"
      sheetgen build club.csv -o all.pdf --keep-going
      sheetgen build event/ --packets --tents -o packets/
      sheetgen build event/ --packets --tents -o packets/ --table 5
    """
    from sheetgen.building.build import Build

    options = flags.checked(output, format, given)
    with reporting(strict=options.strict) as report:
        build = Build(options, output, format, report, keep_going)
        if watch:
            from sheetgen.cli.watching import keep_building

            keep_building(paths, build)
            return
        loaded = load_paths(paths, report, options.reading)
        booklets = build.plan(loaded)
        hidden = build.is_stopped or len(booklets) < _LONG_RUN or not sys.stderr.isatty()
        with click.progressbar(
            booklets, label="Printing", show_pos=True, file=sys.stderr, hidden=hidden
        ) as bar:
            build.progress = partial(bar.update, 1)
            outcome = build.write(booklets)
        share = Share(loaded, options.table, options.only)
        invalid = [each for each in loaded if share.has(each) and not each.document]
        tell_outcome(outcome, report, len(invalid))
        if build.is_stopped and booklets and len(loaded) > 1 and not outcome.written:
            say("To print the valid ones anyway, add --keep-going.")


@main.command()
@flags.paths
@click.option("--json", "as_json", is_flag=True, help="Print what was read, and the problems.")
@flags.declared
def check(paths: tuple[Path, ...], as_json: bool, strict: bool, **given: Any) -> None:
    """Look for mistakes, and print nothing.

    \b
    Examples:
      sheetgen check party/
      sheetgen check wren.yaml --json
    """
    with flags.as_wrong_usage():
        options = read_options(**given)
    with reporting(strict=strict) as report:
        entries: dict[str, list[Any]] = {kind: [] for kind in KINDS}
        loaded = load_paths(paths, report, options)
        Share(loaded).report_unclear_tables(report)
        for document in valid_documents(loaded):
            entries[document.kind] += document.printed_as.entries(document.to_dict())
        if as_json:
            lists = {KINDS[kind].list_name: found for kind, found in entries.items()}
            problems = [problem.as_json(advice) for problem in report.in_order()]
            click.echo(json.dumps({**lists, "problems": problems}, indent=2))
            report.problems.clear()
        elif not report.errors:
            tell_problems(report)
            counts = [
                counted(len(found), KINDS[kind].noun) for kind, found in entries.items() if found
            ]
            say(f"Ready to print: {listed(counts)}.")


@main.command("import")
@click.argument("files", nargs=-1, required=True, type=flags.PATH, metavar="PATH...")
@click.option("-o", "--output", type=flags.PATH, default=".", help="The folder; by default, this.")
@click.option(
    "--update", is_flag=True, help="Also take the source's changes into files that are there."
)
@flags.game_if_given
@flags.pregens
@flags.seed
@flags.declared
def import_(
    files: tuple[Path, ...],
    output: Path,
    update: bool,
    game: Game | None,
    pregens: Sequence[Path],
    seed: str | None,
    **given: Any,
) -> None:
    """Turn an adventure, a sign-up form or a Kettlewright export into files that you can edit.

    \b
    Examples:
      sheetgen import the-drowned-mill.md -o night/
      sheetgen import monsters/ -o night/
      sheetgen import answers.csv -o event/
      sheetgen import answers.csv -o event/ --update
      sheetgen import osric.json
    """
    from sheetgen.authoring.pregens import draw_seed
    from sheetgen.cli.importing import import_files
    from sheetgen.importing.forms.reader import FormReader
    from sheetgen.importing.results import Choices

    flags.must_be_a_folder(output, "import writes several files")
    with flags.as_wrong_usage():
        columns = FormReader.choosing(given["column"], game).options.column
    with reporting() as report:
        choices = Choices(seed or draw_seed(), update, columns, game, pregens)
        import_files(files, output, choices, report)


@main.command()
@click.argument("words", nargs=-1, metavar="NAME")
@click.option("-o", "--output", type=flags.PATH, help="The file; one ending in .csv is a roster.")
@flags.game
def new(words: Names, output: Path | None, game: Game) -> None:
    """Start a character file, or a roster.

    \b
    Examples:
      sheetgen new "Wren Ashdown"
      sheetgen new Osric --game cairn -o party/osric.yaml
      sheetgen new -o club.csv
    """
    from sheetgen.authoring.starters import write_starter

    if not words and output is None:
        raise click.UsageError('give the character a name, as in: sheetgen new "Wren Ashdown"')
    name = " ".join(words) if words else "New character"
    with reporting() as report:
        if path := write_starter(game, name, output, report):
            tell_paths([path])
            say(f'Edit it, then print it with: sheetgen build "{escaped(path)}"')


@main.command()
@flags.game
@flags.copies
@flags.output
@flags.format
@flags.declared
def blank(**given: Any) -> None:
    """Print an empty sheet, with the rules on its back.

    \b
    Examples:
      sheetgen blank --copies 6
      sheetgen blank --game cairn --fillable
    """
    _print_one("blank", **given)


@main.command()
@flags.game
@click.option("--gm", is_flag=True, help="The GM's screen, in place of the players' rules.")
@flags.copies
@flags.output
@flags.format
@flags.declared
def reference(gm: bool, **given: Any) -> None:
    """Print the rules page alone, or the GM's screen.

    \b
    Examples:
      sheetgen reference --copies 4
      sheetgen reference --game cairn --variant active --gm
    """
    _print_one("screen" if gm else "reference", duplex=False, **given)


def _print_one(page: str, game: Game, copies: int, output: Path, format: str, **given: Any) -> None:
    from sheetgen.building.booklets import page_of_a_game
    from sheetgen.building.build import Build

    options = flags.checked(output, format, given)
    with reporting() as report:
        build = Build(options, output, format, report)
        tell_outcome(build.write(page_of_a_game(page, game, copies, options)), report)


@main.command()
@click.option("--count", type=flags.HOW_MANY, metavar="N", help="How many; 4 by default.")
@click.option(
    "--players", type=flags.PATH, metavar="FILE", help="One for each row of this list of players."
)
@flags.seed
@click.option(
    "-o", "--output", type=flags.PATH, default="pregens", show_default=True, help="The folder."
)
@flags.game_if_given
@flags.pregens
@flags.declared
def generate(
    count: int | None,
    players: Path | None,
    seed: str | None,
    output: Path,
    game: Game | None,
    pregens: Sequence[Path],
    **given: Any,
) -> None:
    """Write ready-to-play characters, as files that you can edit.

    \b
    Examples:
      sheetgen generate --count 6
      sheetgen generate --game cairn --count 200 --seed 7 -o event/
      sheetgen generate --pregens crew.yaml
      sheetgen generate --players signups.csv -o event/
    """
    from sheetgen.authoring.pregens import Seat, dealt, draw_seed, read_pregens
    from sheetgen.authoring.splicing.spelling import as_a_file
    from sheetgen.cli.importing import seats_in
    from sheetgen.importing.forms.reader import FormReader

    flags.must_be_a_folder(output, "generate writes a file for each character")
    if players and count:
        raise click.UsageError("--players makes one for each row; leave out --count")
    if given["column"] and not players:
        raise click.UsageError("--column names a column of the list of players; add --players FILE")
    with reporting() as report:
        tables = read_pregens(pregens, report)
        if game and tables and game not in tables and not players:
            raise click.UsageError("--pregens sets the game; leave out --game")
        game = game or next(iter(tables), GAMES[DEFAULT_GAME])
        seats: list[Seat] = [(game, {})] * (count or 4)
        if players:
            with flags.as_wrong_usage():
                forms = FormReader.choosing(given["column"], game)
            seats = seats_in(players, forms, report)
        if report.errors:
            return
        tell_problems(report)
        if seed is None:
            seed = draw_seed()
            say(f"Drew seed {seed}. Add --seed {seed} to get these characters again.")
        files = {}
        digits = len(str(len(seats)))
        for number, character in enumerate(dealt(seats, seed, output, tables), 1):
            # Numbered, so that the folder prints in this order and each party stays together.
            name = f"{number:0{digits}}-{slug(character['name'])}.yaml"
            files[output / name] = as_a_file(character).encode()
        write_new(files)
        tell_paths(files)
        packets = " --packets" if any("table" in seat for _, seat in seats) else ""
        say(f'Print them with: sheetgen build "{escaped(output)}"{packets} -o pregens.pdf')


@main.command()
def schema() -> None:
    """Print the JSON Schema of the file formats, for editors.

    \b
    Example:
      sheetgen schema > sheetgen.schema.json
    """
    from sheetgen.authoring.schema import schema_text

    click.echo(schema_text(), nl=False)
