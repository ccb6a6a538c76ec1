"""The generated part of the TypeScript binding. Its layouts are those of 32-bit WebAssembly."""
from collections.abc import Iterator

from header import ABIS, TABLES, VALUES, Function, Header, Member, Struct, require
from text import NOTICE, camel, indented, javadoc, pascal

WASM = ABIS[1]
# How an argument is checked, or laid out in memory.
ARGUMENTS = {"float": "check.number", "int32_t": "check.signed", "vec2": "core.point",
             "vec3": "core.point3", "angle": "core.angle"}
RESULTS = ["box", "contact_info", "impact", "stop"]


def comment(doc: str) -> str:
    return javadoc(doc, lambda name: f"`{name}`")


def type_of(member: Member) -> str:
    kinds = {**VALUES, "status": "Status"}
    return "boolean" if member.name.startswith("is_") else kinds.get(member.type, "number")


def read(header: Header, member: Member, word: int = 0) -> str:
    """An expression for a value that starts so many words after `at`."""
    if member.type in VALUES:
        offsets = header.layout(member.type, WASM)[0]
        return "{ " + ", ".join(
            f"{camel(field.name)}: {read(header, field, word + offsets[field.name] // 4)}"
            for field in header.structs[member.type].fields) + " }"
    number = f"core.{'f32' if member.type == 'float' else 'u32'}[at + {word}]"
    if member.type == "angle_unit":
        return f'{number} === 0 ? "degrees" : "radians"'
    return number + {"boolean": " !== 0", "Status": " as Status"}.get(type_of(member), "")


def numbers(name: str, values: dict[str, int]) -> str:
    listed = ", ".join(f"{camel(key)}: {number}" for key, number in values.items())
    return f"export const {name} = {{ {listed} }} as const;"


def abi(header: Header) -> Iterator[str]:
    yield "/** An offset into WebAssembly memory, in bytes. Zero is null. */"
    yield "export type Address = number;\n"
    yield f'export const RELEASE = "{header.version}";'
    yield from (f"export const {name.upper()} = {n};" for name, n in header.limits.items())
    for name in ("layout", "filter_flags"):
        yield numbers(pascal(name), {value: n for value, n, _ in header.enums[name].values})
    yield "\n// The size of each struct, and the 32-bit word at which each field starts."
    for name in header.structs:
        offsets, size = header.layout(name, WASM)
        yield numbers(name.upper(), {"bytes": size, **{k: at // 4 for k, at in offsets.items()}})
    yield "\n// Whether each column holds integers."
    for name in TABLES:
        yield f"export const {name.upper()}_COLUMNS = {{ " + ", ".join(
            f"{camel(field.name)}: {str(field.type == 'layer_column').lower()}"
            for field in header.structs[name].fields if field.is_column) + " };"
    yield """\n/** A struct is passed by its address, and returned through a first argument. */
        export interface Native {
        _initialize: () => void;
        malloc: (bytes: number) => Address;
        free: (block: Address) => void;"""
    for function in header.functions:
        is_struct = function.result.type in header.structs and not function.result.is_pointer
        parameters = ["result: Address"] * is_struct + [
            camel(each.name)
            + (": Address" if each.is_pointer or each.type in VALUES else ": number")
            for each in function.parameters]
        result = "void" if is_struct or function.result.type == "void" else "number"
        yield f"hitmask_{function.name}: ({', '.join(parameters)}) => {result};"
    yield "}"


def interface(name: str, doc: str, members: list[tuple[Member, str]]) -> Iterator[str]:
    yield f"{comment(doc)}\nexport interface {name} {{"
    for member, kind in members:
        yield f"{comment(member.doc)}\nreadonly {camel(member.name)}{kind};"
    yield "}\n"


def columns(struct: Struct) -> Iterator[str]:
    return interface(f"ColumnsOf{pascal(struct.name)}", "Only `x` and `y` cannot be one number.", [
        (field, ": Numbers | Strided" if field.name in ("x", "y") else
         ": Column" if field.is_required else "?: Column | undefined")
        for field in struct.fields if field.is_column])


def types(header: Header) -> Iterator[str]:
    yield 'import type { Column, Strided } from "../column.js";'
    yield 'import type { Numbers, Vec2 } from "../values.js";\n'
    yield f"{comment(header.enums['status'].doc)}\nexport const Status = Object.freeze({{"
    for name, number, doc in header.enums["status"].values:
        yield f"{comment(doc)}\n{camel(name)}: {number},"
    yield "});\nexport type Status = (typeof Status)[keyof typeof Status];\n"
    for struct in (header.structs[name] for name in RESULTS):
        yield from interface(VALUES[struct.name], struct.doc,
                             [(field, ": " + type_of(field)) for field in struct.fields])
    for name in TABLES:
        yield from columns(header.structs[name])
    yield from interface("FilterNumbers", "The conditions of a filter that are one number.",
                         [(field, "?: number | undefined") for field, _ in header.conditions()])


def call(header: Header, function: Function) -> Iterator[str]:
    values = function.values
    names = [camel(each.name) for each in values]
    arguments = ", ".join(f'{ARGUMENTS[each.type]}({name}, "{name}")'
                          for each, name in zip(values, names))
    default = " = 0" * (function.name == "contact")
    head = f"{camel(function.name)}: ({', '.join(names)}{default}) =>"
    native = "core.native.hitmask_"
    if function.is_factory:
        is_volume = str(values[0].type == "vec3").lower()
        yield f"{head} Shape.made(core, {native}{function.name}(core.shape.output(), " \
              f"{arguments}), {is_volume}),"
    elif function.result.type in VALUES:
        yield f"{head} {{\n{native}{function.name}(core.result, {arguments});"
        yield f"return {read(header, function.result)};\n}},"
    else:
        yield f"{head} {native}{function.name}({arguments}),"


def calls(header: Header) -> Iterator[str]:
    functions = [each for each in header.functions if each.is_factory or each.values and all(
        value.type in ARGUMENTS and not value.is_pointer for value in each.values)]
    for function in functions:
        for each in function.values:
            require(each.type in ARGUMENTS, f"{each.type} in {function.name}, for TypeScript")
    yield """import * as check from "../checks.js";
        import type { Core } from "../core.js";
        import { Shape } from "../shape.js";
        import type { Angle, Vec2, Vec3 } from "../values.js";
        import type { Contact } from "./types.js";

        /** The factories and the scalar geometry, with the same bits everywhere. */
        export interface ValueCalls {"""
    for function in functions:
        parameters = ", ".join(
            f"{camel(each.name)}{'?' * (function.name == 'contact' and each.name == 'radius')}: "
            + type_of(each) for each in function.values)
        result = "Shape" if function.is_factory else type_of(function.result)
        yield f"{comment(function.doc)}\n" \
              f"readonly {camel(function.name)}: ({parameters}) => {result};"
    yield """}

        /** @internal */
        export function valueCalls(core: Core): ValueCalls {
        const at = core.result >> 2;
        return core.calls<ValueCalls>({"""
    for function in functions:
        yield from call(header, function)
    yield "});\n}"


def structs(header: Header) -> Iterator[str]:
    yield """import * as check from "../checks.js";
        import type { Core } from "../core.js";
        import { FILTER, FilterFlags } from "./abi.js";
        import type { Box, FilterNumbers, Status, Stop } from "./types.js";
        """
    for name in ("box", "stop"):
        whole = read(header, Member("", name, False, False, 1, ""))
        yield f"export function read{VALUES[name]}(core: Core, at: number): {VALUES[name]} {{"
        yield f"return {whole};\n}}\n"
    names = [camel(field.name) for field, _ in header.conditions()]
    yield f"export const FILTER_NUMBERS = {names};\n".replace("'", '"')
    yield "export function writeNumbers(core: Core, filter: FilterNumbers, at: number): void {"
    yield f"const {{ {', '.join(names)} }} = filter;"
    for (field, has_flag), name in zip(header.conditions(), names):
        heap, kind = ("f32", "number") if field.type == "float" else (
            "u32", "bits" if field.holds_layers else "rowOrNone")
        yield f"if ({name} !== undefined) {{"
        yield f'core.{heap}[at + FILTER.{name}] = check.{kind}({name}, "{name}");'
        yield f"core.u32[at + FILTER.flags] |= FilterFlags.{name};\n" * has_flag + "}"
    yield "}"


def files(header: Header) -> dict[str, str]:
    return {f"typescript/src/generated/{part.__name__}.ts":
            indented([f"// {NOTICE}", *part(header)]) for part in (abi, types, calls, structs)}
