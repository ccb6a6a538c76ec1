"""Reads the C headers. It knows the few forms of declaration that they use, and refuses others."""
import hashlib
import os
import re
from dataclasses import dataclass
from pathlib import Path

DOC = r"((?: *///[^<].*\n)*)"
TRAILING_DOC = r" *(?:///< (.*))?"

# The bytes of a pointer, and the alignment of a double: 64-bit CPUs, most 32-bit ones, and x86.
ABIS = [(8, 8), (4, 8), (4, 4)]
TABLES = ["entities", "casts", "shots"]
# The structs of numbers that a binding shows to its users, and the names that they have there.
VALUES = {"vec2": "Vec2", "vec3": "Vec3", "angle": "Angle", "box": "Box", "segment": "Segment",
          "contact_info": "Contact", "impact": "Impact", "stop": "Stop", "pair": "Pair",
          "zone_event": "ZoneEvent"}
# What each binding writes by hand. Every other member of a filter must be one number.
FILTER_PARTS = ("struct_size", "flags", "exclude", "walls", "sight_")
# The numbers that every binding can pass and return by value.
NUMBERS = ["void", "int32_t", "uint32_t", "size_t", "float", "double"]


@dataclass(frozen=True)
class Member:
    """A field, a parameter or a result. Like every name here, its type lacks `hitmask_`."""
    name: str
    type: str
    is_const: bool
    is_pointer: bool
    length: int
    doc: str

    @property
    def is_column(self) -> bool:
        return self.type in ("column", "layer_column")

    @property
    def is_required(self) -> bool:
        return self.doc.endswith("Required.")

    @property
    def holds_layers(self) -> bool:
        return self.name == "layers" or self.name.endswith("_of")

    @property
    def holds_row(self) -> bool:
        return self.name.endswith("_row")


@dataclass(frozen=True)
class Struct:
    name: str
    doc: str
    fields: list[Member]


@dataclass(frozen=True)
class Function:
    name: str
    doc: str
    result: Member
    parameters: list[Member]

    @property
    def makes_shape(self) -> bool:
        return any(each.type == "shape" and not each.is_const for each in self.parameters)

    @property
    def values(self) -> list[Member]:
        """Its parameters, without the shape that a factory writes."""
        return self.parameters[1:] if self.is_factory else self.parameters

    @property
    def is_factory(self) -> bool:
        """Whether it makes a shape from nothing but values."""
        return self.makes_shape and not any(each.is_pointer for each in self.parameters[1:])


@dataclass(frozen=True)
class Enum:
    doc: str
    values: list[tuple[str, int, str]]


def joined(doc: str) -> str:
    return " ".join(doc.replace("///", "").split())


def require(is_read: bool, what: str) -> None:
    if not is_read:
        raise SystemExit(f"the generator cannot read {what}")


def read_member(declaration: str, doc: str = "") -> Member:
    found = re.fullmatch(r"\s*(const\s+)?(?:hitmask_)?(\w+)(\*?)\s*(\w*)(?:\[(\d+)\])?",
                         declaration)
    if found is None:
        raise SystemExit(f"the generator cannot read the declaration '{declaration}'")
    const, kind, star, name, length = found.groups()
    return Member(name, kind, bool(const), bool(star), int(length or 1), doc)


class Header:
    def __init__(self, include: Path) -> None:
        paths = [*sorted(include.glob("c/*.h")), include / "flat.h", include / "version.h"]
        text = "".join(path.read_text() for path in paths)
        self.version = ".".join(re.findall(r"#define HITMASK_VERSION_\w+ (\d+)", text))
        self.handles: list[str] = re.findall(r"typedef struct hitmask_(\w+) hitmask_\1;", text)
        self.limits = {name.lower(): int(number) for name, number
                       in re.findall(r"enum \{ HITMASK_(MAX_\w+) = (\d+)", text)}

        self.enums: dict[str, Enum] = {}
        for doc, name, body in re.findall(
                DOC + r"(?:typedef int32_t hitmask_(\w+);\n)?enum \{([^}]*,[^}]*)\};", text):
            entry = DOC + r" *HITMASK_(\w+) =\s+(\d+),?" + TRAILING_DOC
            values = re.findall(entry, body)
            rest = re.sub(r"//.*", "", re.sub(entry, "", body)).strip()
            require(not rest, f"'{rest}': each value of an enum needs a decimal number")
            prefix = os.path.commonprefix([value[1] for value in values]).lower()
            self.enums[name or prefix + "flags"] = Enum(joined(doc), [
                (value.lower().removeprefix(prefix), int(number), joined(before + after))
                for before, value, number, after in values])

        # No binding takes callbacks, so what holds or takes one is left out.
        structs = re.findall(DOC + r"typedef struct hitmask_(\w+) \{\n((?:(?: .*)?\n)*)\}", text)
        require(len(structs) == len(re.findall(r"\bstruct\b[\w ]*\{", text)), "one of the structs")
        self.structs = {
            name: Struct(name, joined(doc), [
                read_member(field, joined(before + after)) for before, field, after
                in re.findall(DOC + r" {4}(\w.*?);" + TRAILING_DOC, body)])
            for doc, name, body in structs if "(*" not in body}
        declared = re.findall(DOC + r"HITMASK_EXPORT ([^;(]*)hitmask_(\w+)\(([^;]*)\);", text)
        require(len(declared) == text.count("HITMASK_EXPORT"), "one of the exported functions")
        callbacks = set(re.findall(r"typedef [^;(]*\(\*(\w+)\)", text))
        self.functions = [
            Function(name, joined(doc), read_member(result),
                     [read_member(each) for each in parameters.split(",") if each != "void"])
            for doc, result, name, parameters in declared
            if callbacks.isdisjoint(parameters.split())]
        known = [*NUMBERS, *self.enums, *self.structs]
        for function in self.functions:
            for each in [function.result, *function.parameters]:
                require(each.is_pointer or each.type in known, f"{each.type} in {function.name}")

    def fingerprint(self) -> str:
        """It changes with any function, field or type."""
        groups = [(each.name, [each.result, *each.parameters]) for each in self.functions]
        groups += [(each.name, each.fields) for each in self.structs.values()]
        text = [(name, [(m.type, m.is_pointer, m.length) for m in each]) for name, each in groups]
        return hashlib.sha256(repr(text).encode()).hexdigest()[:8]

    def measure(self, member: Member, abi: tuple[int, int]) -> tuple[int, int]:
        """Its size and its alignment."""
        if member.is_pointer or member.type == "size_t":
            return abi[0], abi[0]
        if member.type in self.structs:
            fields = self.structs[member.type].fields
            return self.layout(member.type, abi)[1], max(self.measure(f, abi)[1] for f in fields)
        size = 8 if member.type in ("double", "uint64_t") else 4
        return size * member.length, min(size, abi[1])

    def layout(self, struct: str, abi: tuple[int, int]) -> tuple[dict[str, int], int]:
        """The offset of each field, and the size of the whole."""
        offsets, end, widest = {}, 0, 1
        for field in self.structs[struct].fields:
            size, alignment = self.measure(field, abi)
            offsets[field.name] = end + -end % alignment
            end, widest = offsets[field.name] + size, max(widest, alignment)
        return offsets, end + -end % widest

    def conditions(self) -> list[tuple[Member, bool]]:
        """The members of a filter that are one number, and whether each has a flag."""
        flags = [name for name, _, _ in self.enums["filter_flags"].values]
        fields = [field for field in self.structs["filter"].fields
                  if not field.name.startswith(FILTER_PARTS)]
        for field in fields:
            require(field.type in ("uint32_t", "float") and not field.is_pointer,
                    f"the filter's {field.name}, which is neither a uint32_t nor a float")
        return [(field, field.name in flags) for field in fields]
