"""Finds the license of everything that the app bundles, and fails where there is none."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
LICENSE = re.compile(r"(?i)licen[sc]e|copying|copyright|notice|ofl|gpl")
SOURCES = """\
Some of the libraries in this app, such as Pango, GLib and FriBidi, are under the GNU LGPL.
None was changed. Each is a file of its own, which you may replace with your own build.

Their makers publish the source at download.gnome.org/sources/pango,
download.gnome.org/sources/glib and github.com/fribidi/fribidi. This is how to get the source of
just the version that is bundled, for every library that came from the builder's system:

"""


def write_licenses(sources: set[Path], folder: Path) -> None:
    owners = {
        Path(package.locate_file(file)): package
        for package in metadata.distributions()
        for file in package.files or ()
    }
    packages = {owners[source] for source in sources if source in owners}
    texts = {each.name: of_a_package(each) for each in packages}
    texts["PyInstaller"] = of_a_package(metadata.distribution("pyinstaller"))
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    texts["Python"] = [home / "LICENSE.txt" for home in homes if (home / "LICENSE.txt").exists()]
    libraries = sorted(
        source
        for source in sources - owners.keys()
        if not (source.is_relative_to(ROOT) or is_pythons(source))
    )
    for source in libraries:
        for name, files in of_the_system(source).items():
            texts[name] = list({*texts.get(name, ()), *files})
    # uharfbuzz has HarfBuzz built in, and no notice for it. The system's own copy has one.
    notices = [file for name in texts if re.match("(lib)?harfbuzz", name) for file in texts[name]]
    texts["HarfBuzz-in-uharfbuzz"] = notices[:1]
    if missing := [name for name, files in texts.items() if not files]:
        sys.exit(f"no license was found for: {', '.join(missing)}")
    for name, files in texts.items():
        (folder / name).mkdir(parents=True)
        for number, file in enumerate(sorted(files), 1):
            shutil.copyfile(file, folder / name / f"{number}-{file.name}")
    listed = "".join(f"{source.name}: {origin_of(source)}\n" for source in libraries)
    (folder / "SOURCES.txt").write_text(SOURCES + listed, "utf-8")


def is_pythons(path: Path) -> bool:
    """A system's own Python shares its prefix with every other library."""
    is_shared = sys.base_prefix == "/usr"
    return path.is_relative_to(sysconfig.get_path("stdlib") if is_shared else sys.base_prefix)


def of_a_package(package: metadata.Distribution) -> list[Path]:
    """One that ships no text of its license at least names it in its metadata."""
    files = [file for file in package.files if file.suffix not in (".py", ".pyc")]
    found = [file for file in files if LICENSE.search(str(file))]
    found = found or [file for file in files if file.name == "METADATA"]
    return [Path(package.locate_file(file)) for file in found]


def of_the_system(path: Path) -> dict[str, list[Path]]:
    real = path.resolve()
    if "Cellar" in real.parts:  # Homebrew
        keg = Path(*real.parts[: real.parts.index("Cellar") + 3])
        return {keg.parent.name: [file for file in keg.glob("*") if LICENSE.search(file.name)]}
    if sys.platform == "win32":
        # MSYS2 keeps every package's in one place. The rest is Microsoft's runtime.
        shared = real.parent.parent / "share/licenses"
        return {each.name: list(filter(Path.is_file, each.rglob("*"))) for each in shared.glob("*")}
    # Debian lists a file under /lib or under /usr/lib, which are one folder.
    names = [str(path), str(real), str(real).removeprefix("/usr")]
    listed = output_of("dpkg", "--search", *names)
    package = listed.partition(":")[0]
    if not package:
        return {str(path): []}
    own = Path("/usr/share/doc", package, "copyright")
    return {package: [own], "common": list(Path("/usr/share/common-licenses").iterdir())}


def origin_of(path: Path) -> str:
    """Say how to get a library's source, from the distribution that built it."""
    real = path.resolve()
    if "Cellar" in real.parts:
        name, version = real.parts[real.parts.index("Cellar") + 1 :][:2]
        return f"Homebrew's {name} {version}; brew fetch --build-from-source {name}"
    if sys.platform == "win32":
        pacman = real.parent.parent.parent / "usr/bin/pacman.exe"
        if not pacman.exists():
            return "a part of Microsoft's runtime"
        package = output_of(pacman, "-Qo", real).rpartition(" by ")[2]
        return f"MSYS2's {package}; its recipe and source are in github.com/msys2/MINGW-packages"
    package = next(iter(of_the_system(path)))
    source = output_of("dpkg-query", "-W", "-f", "${source:Package}=${source:Version}", package)
    return f"on {platform.freedesktop_os_release()['PRETTY_NAME']}, apt-get source {source}"


def output_of(*command: object) -> str:
    return subprocess.run(list(map(str, command)), capture_output=True, text=True).stdout.strip()
