"""Names, comments and indentation, in the style of each language."""
import re
import textwrap
from collections.abc import Callable, Iterable

NOTICE = "Generated from the C headers by bindings/generator. Do not edit."


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def prose(doc: str, code: Callable[[str], str]) -> list[str]:
    """The lines of a C comment, with each name spelled by `code`."""
    doc = doc.removeprefix("With its flag: ").replace("`HITMASK_OK`", "Success")
    doc = re.sub(r"`(?:hitmask_)?([^`]*)`", lambda name: code(camel(name[1])), doc)
    return textwrap.wrap(doc[:1].upper() + doc[1:], 88)


def javadoc(doc: str, code: Callable[[str], str]) -> str:
    lines = prose(doc, code)
    return f"/** {lines[0]} */" if len(lines) == 1 else "\n * ".join(["/**", *lines]) + "\n */"


def indented(parts: Iterable[str], depth: int = 0) -> str:
    """Indents by braces, so that no template has to."""
    lines: list[str] = []
    for line in "\n".join(parts).split("\n"):
        line = line if line.startswith(" *") else line.strip()
        if line.startswith("}"):
            depth -= 1
        if line.startswith("}") and lines and not lines[-1]:
            lines.pop()
        if line or (lines and lines[-1] and not lines[-1].endswith("{")):
            lines.append(line and "    " * (depth + 2 if line.startswith("&&") else depth) + line)
        depth += line.endswith("{")
    return "\n".join(lines).strip("\n") + "\n"
