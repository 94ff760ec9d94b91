"""Reading and writing the project's text files."""

from pathlib import Path

from oracle.errors import OracleError


def read(path: Path, cure: str) -> str:
    """The file's text, with no byte order mark and plain newlines."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise OracleError(f"{path}: {error.strerror}; {cure}") from None
    except UnicodeDecodeError:
        raise OracleError(f"{path}: not UTF-8 text; save it as UTF-8") from None


def write(path: Path, text: str) -> None:
    """Replaces the file in one step, so that an interrupted run leaves the old one whole."""
    draft = path.with_name(f".{path.name}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(text, encoding="utf-8", newline="\n")
        draft.replace(path)
    except OSError as error:
        raise OracleError(f"{path}: cannot be written: {error.strerror}") from None
