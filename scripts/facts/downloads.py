"""Brings the pinned SDKs and repositories into a cache folder, and reads files from them."""

import argparse
import os
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pins import Package, Repository

FACTS = Path(__file__).resolve().parents[2] / "facts"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "phantomdiff-facts"


@dataclass
class Downloads:
    cache: Path
    clones: Mapping[str, Path]
    """Git directories that are already on disk, by repository name."""

    def wheel(self, package: Package) -> Path:
        wheel = self.cache / f"{package.publisher}_{package.name.replace('-', '_')}-{package.version}-py3-none-any.whl"
        if not wheel.exists():
            with tempfile.TemporaryDirectory(dir=self.cache) as folder:
                pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", folder]
                subprocess.run([*pip, f"{package.publisher}-{package.name}=={package.version}"], check=True)
                (download,) = Path(folder).iterdir()
                (download if download.suffix == ".whl" else as_zip(download)).rename(wheel)
        return wheel

    def files(self, repository: Repository, wanted: Callable[[str], bool]) -> Iterator[tuple[str, bytes]]:
        """Yields the path and content of the wanted files in the repository's folders, at the pinned commit."""
        git = self.git(repository)
        listing = output([*git, "ls-tree", "-r", "-z", repository.commit, "--", *repository.folders]).decode()
        entries = (entry.split("\t") for entry in listing.split("\0") if entry)
        blobs = {
            path: about.split()[2]
            for about, path in entries
            if wanted(path) and not path.startswith(repository.skipped)
        }
        batch = output([*git, "cat-file", "--batch"], "".join(f"{blob}\n" for blob in blobs.values()).encode())
        at = 0
        for path in blobs:
            start = batch.index(b"\n", at) + 1
            size = batch[at:start].split()[-1]
            if not size.isdigit():
                sys.exit(f"{repository.name} lacks the content of {path}")
            yield path, batch[start : start + int(size)]
            at = start + int(size) + 1

    def history(self, name: str) -> list[str]:
        """The start of a git command on a clone that has every tag. It fetches a file when that is first read."""
        if name in self.clones:
            return ["git", "-C", str(self.clones[name])]
        clone = self.cache / f"{name.replace('/', '+')}.git"
        if not clone.exists():
            output(["git", "clone", "--quiet", "--bare", "--filter=blob:none", f"https://github.com/{name}", clone])
        return ["git", "--git-dir", str(clone)]

    def git(self, repository: Repository) -> list[str]:
        """The start of a git command on a clone that has the pinned commit."""
        if repository.name in self.clones:
            return ["git", "-C", str(self.clones[repository.name])]
        clone = self.cache / f"{repository.commit}.git"
        git = ["git", "--git-dir", str(clone)]
        if not (clone / "shallow").exists():
            output(["git", "init", "--quiet", "--bare", str(clone)])
            output([*git, "fetch", "--depth=1", f"https://github.com/{repository.name}", repository.commit])
        return git


def as_zip(sources: Path) -> Path:
    """Old SDKs were published only as sources, which hold the same files one folder down."""
    target = sources.with_name("sources.zip")
    with (
        tarfile.open(sources) as archive,
        zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed,
    ):
        for member in archive:
            if member.name.count("/") > 1 and (file := archive.extractfile(member)):
                packed.writestr(member.name.partition("/")[2], file.read())
    return target


def parse_command_line(parser: argparse.ArgumentParser) -> tuple[argparse.Namespace, Downloads]:
    """Parses the command line, with the options that every generator has."""
    parser.add_argument("--out", type=Path, default=FACTS, help="where the tables go")
    parser.add_argument("--cache", type=Path, default=CACHE, help="where downloads are kept")
    parser.add_argument(
        "--clone",
        type=named_folder,
        action="append",
        default=[],
        metavar="OWNER/NAME=FOLDER",
        help="read a repository from this clone, which must have the pinned commit, instead of fetching it",
    )
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)
    options.out.mkdir(parents=True, exist_ok=True)
    return options, Downloads(options.cache, dict(options.clone))


def named_folder(argument: str) -> tuple[str, Path]:
    name, folder = argument.split("=", 1)
    return name, Path(folder)


def output(command: Sequence[str | Path], given: bytes = b"") -> bytes:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout
