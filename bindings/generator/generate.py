#!/usr/bin/env python3
"""Writes the part of each binding that the C headers decide."""
import argparse
import re
import sys
from pathlib import Path

import csharp
import java
import typescript
from header import ABIS, Header
from text import NOTICE

BINDINGS = Path(__file__).resolve().parents[1]
# Java has no partial classes, so there a file may be generated only between these two lines.
REGION = re.compile(r"(    // Generated from here on\b.*\n)(?:.*\n)*?(    // Generated up to here)")


def layout_checks(header: Header) -> str:
    lines = [f"// {NOTICE}",
             "// The compiler confirms the offsets that Java and TypeScript were given.",
             "struct Padded { char first; double second; };",
             "constexpr int narrow_abi = sizeof(Padded) == 16 ? 1 : 2;",
             "constexpr int abi = sizeof(void*) == 8 ? 0 : narrow_abi;",
             "constexpr size_t pick(size_t first, size_t second, size_t third) {",
             "    const size_t each[] = {first, second, third};",
             "    return each[abi];",
             "}"]
    for name in header.structs:
        offsets, sizes = zip(*(header.layout(name, abi) for abi in ABIS))
        lines.append(f"static_assert(sizeof(hitmask_{name}) == pick{sizes});")
        lines += [f"static_assert(offsetof(hitmask_{name}, {field}) == "
                  f"pick{tuple(each[field] for each in offsets)});" for field in offsets[0]]
    return "\n".join(lines) + "\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only fail if a file is stale")
    is_check = parser.parse_args().check
    header = Header(BINDINGS.parent / "include/hitmask")
    files = {"layouts.inc": layout_checks(header), **csharp.files(header), **java.files(header),
             **typescript.files(header)}
    stale = []
    for name, text in files.items():
        path = BINDINGS / name
        old = path.read_text() if path.exists() else ""
        if region := REGION.search(old):
            text = old[:region.end(1)] + text + old[region.start(2):]
        if text != old:
            stale.append(name)
            if not is_check:
                path.write_text(text, newline="\n")
    if is_check and stale:
        sys.exit(f"stale, so run ./dev generate: {', '.join(stale)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
