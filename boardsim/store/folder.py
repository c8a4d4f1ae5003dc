"""Every read and write of results goes through a Folder: a directory, or a prefix in an S3 bucket."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from boardsim.core.errors import Failure
from boardsim.store.file_system import is_link, retry_if_in_use, why_misnamed

DRAFT_ENDING = ".tmp"


class StoreError(Failure):
    """Results could not be read or written."""


class Stamp(NamedTuple):
    size: int
    changed_ns: int


class Folder(ABC):
    """It travels to workers, so it holds no secret. Its methods raise StoreError."""

    @abstractmethod
    def __truediv__(self, name: str) -> "Folder": ...

    @abstractmethod
    def location(self, name: str = "") -> str:
        """A file's address, or with no name its own."""

    @abstractmethod
    def names(self) -> list[str]:
        """Of its files and folders, in order."""

    @abstractmethod
    def stamps(self) -> dict[str, Stamp]:
        """Of its files, by name."""

    @abstractmethod
    def has(self, name: str) -> bool: ...

    @abstractmethod
    def read(self, name: str) -> bytes:
        """Raises FileNotFoundError if there is no such file."""

    @abstractmethod
    def write(self, name: str, data: bytes | memoryview) -> None:
        """Publishes a whole file or nothing."""

    @abstractmethod
    def write_new(self, name: str, data: bytes) -> None:
        """Likewise, but leaves a file that is already there. Of two that write at once, one wins."""

    @abstractmethod
    def remove(self, name: str) -> None: ...

    @abstractmethod
    def remove_all(self, last: str = "") -> None:
        """Removes the folder and all that it holds. The file named `last` goes last."""

    @abstractmethod
    def why_unwritable(self) -> str | None:
        """Looks without creating anything."""

    @abstractmethod
    def local(self) -> "Directory":
        """A directory with the same files, for readers that need paths."""


@dataclass(frozen=True)
class Directory(Folder):
    path: Path  # absolute

    def __reduce__(self) -> tuple[Callable[[str], "Directory"], tuple[str]]:
        return _directory, (str(self.path),)  # a Windows Path cannot be unpickled on a cluster's Linux nodes

    def __truediv__(self, name: str) -> "Directory":
        return Directory(self.path / name)

    def location(self, name: str = "") -> str:
        return str(self.path / name)

    def names(self) -> list[str]:
        with self._trying("list"), suppress(FileNotFoundError, NotADirectoryError):
            return sorted(os.listdir(self.path))  # noqa: PTH208
        return []

    def stamps(self) -> dict[str, Stamp]:
        stamps = {}
        for name in self.names():
            with self._trying("read", name), suppress(FileNotFoundError):
                status = retry_if_in_use((self.path / name).stat)
                stamps[name] = Stamp(status.st_size, status.st_mtime_ns)
        return stamps

    def has(self, name: str) -> bool:
        return os.path.isfile(self.path / name)  # noqa: PTH113 (false, not an error, where we may not look)

    def read(self, name: str) -> bytes:
        with self._trying("read", name), suppress(FileNotFoundError):
            return retry_if_in_use((self.path / name).read_bytes)
        raise FileNotFoundError(self.location(name))

    def write(self, name: str, data: bytes | memoryview) -> None:
        self._publish(name, data, os.replace)

    def write_new(self, name: str, data: bytes) -> None:
        self._publish(name, data, _link)

    def _publish(self, name: str, data: bytes | memoryview, move: Callable[[Path, Path], None]) -> None:
        # Readers of a whole directory skip a leading dot, and patterns for its files miss the ending.
        draft = self.path / f".{name}.{os.urandom(4).hex()}{DRAFT_ENDING}"
        try:
            with self._trying("write", name):
                self.path.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(data)
                retry_if_in_use(move, draft, self.path / name)
        finally:
            with suppress(OSError):
                retry_if_in_use(draft.unlink)

    def remove(self, name: str) -> None:
        with self._trying("remove", name):
            retry_if_in_use((self.path / name).unlink, missing_ok=True)

    def remove_all(self, last: str = "") -> None:
        with self._trying("remove"), suppress(FileNotFoundError):
            if is_link(self.path) or not self.path.is_dir():  # what a link leads to is not ours
                retry_if_in_use(self.path.unlink)
                return
            for name in sorted(self.names(), key=lambda name: name == last):
                (self / name).remove_all()
            self.path.rmdir()

    def why_unwritable(self) -> str | None:
        if reason := why_misnamed(self.path):
            return reason
        existing = next((path for path in (self.path, *self.path.parents) if os.path.lexists(path)), None)
        if existing is None:
            return f"there is no drive {self.path.drive}"
        if not existing.is_dir():
            return f"{existing} is not a directory"
        return None if os.access(existing, os.W_OK | os.X_OK) else f"no permission to write in {existing}"

    def local(self) -> "Directory":
        return self

    @contextmanager
    def _trying(self, verb: str, name: str = "") -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StoreError(f"cannot {verb} {self.location(name)}: {error.strerror}") from error


def _directory(path: str) -> Directory:
    return Directory(Path(path))


def _link(draft: Path, target: Path) -> None:
    with draft.open("rb+") as file:
        os.fsync(file.fileno())  # records lost in a power cut can be played again, but a manifest cannot
    try:
        os.link(draft, target)
    except OSError:
        if not target.exists():  # this file system has no links
            draft.replace(target)
