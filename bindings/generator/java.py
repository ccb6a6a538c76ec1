"""The generated part of the Java binding, and the shim's table of functions."""
from collections.abc import Iterator

from header import ABIS, TABLES, VALUES, Function, Header, Member, Struct
from text import NOTICE, camel, indented, javadoc, pascal

# How a number is held in Java, and the name under which a ByteBuffer has it.
NUMBERS = {"float": ("float", "Float"), "double": ("double", "Double")}
INT = ("int", "Int")


def comment(doc: str) -> str:
    return javadoc(doc, lambda name: f"{{@code {name}}}")


def constants(header: Header, name: str) -> Iterator[str]:
    for value, number, doc in header.enums[name].values:
        yield f"{comment(doc)}\n{value.upper()}({number}),"
    yield ";"


def type_of(member: Member) -> str:
    if member.name.startswith("is_"):
        return "boolean"
    return VALUES.get(member.type) or NUMBERS.get(member.type, INT)[0]


def read(member: Member, memory: str, at: str) -> str:
    if member.type in VALUES:
        return f"{VALUES[member.type]}.read({memory}, {at})"
    return f"{memory}.get{NUMBERS.get(member.type, INT)[1]}({at})"


def write(member: Member, memory: str, at: str) -> str:
    if member.type in VALUES:
        return f"{camel(member.name)}.write({memory}, {at});"
    return f"{memory}.put{NUMBERS.get(member.type, INT)[1]}({at}, {camel(member.name)});"


def value(header: Header, struct: Struct) -> Iterator[str]:
    own, offsets = VALUES[struct.name], header.layout(struct.name, ABIS[0])[0]
    parts = [(camel(field.name), "Status" if field.type == "status" else type_of(field), field)
             for field in struct.fields]
    names = ", ".join(name for name, _, _ in parts)
    parameters = ", ".join(f"{kind} {name}" for name, kind, _ in parts)
    yield from (f"final {kind} {name};" for name, kind, _ in parts)
    yield f"\nprivate {own}({parameters}) {{"
    for name, kind, _ in parts:
        given = name if kind.islower() else f"java.util.Objects.requireNonNull({name})"
        yield f"this.{name} = {given};"
    yield f"}}\n\n/** From its parts. */\npublic static {own} of({parameters}) {{"
    yield f"return new {own}({names});\n}}\n"
    for name, kind, field in parts:
        yield f"{comment(field.doc)}\npublic {kind} {name}() {{\nreturn {name};\n}}\n"

    forms = {"Status": "Status.of({})", "boolean": "{} != 0"}
    reads = [forms.get(kind, "{}").format(read(field, "memory", f"at + {offsets[field.name]}"))
             for _, kind, field in parts]
    yield f"static {own} read(java.nio.ByteBuffer memory, int at) {{"
    yield f"return new {own}({', '.join(reads)});\n}}\n"
    if not any(kind in forms for _, kind, _ in parts):
        yield "void write(java.nio.ByteBuffer memory, int at) {"
        yield from (write(field, "memory", f"at + {offsets[field.name]}") for _, _, field in parts)
        yield "}\n"
    # Adding zero turns -0 into 0.
    tests = {"float": "Float.compare({0} + 0f, that.{0} + 0f) == 0", "int": "{0} == that.{0}",
             "boolean": "{0} == that.{0}"}
    hashes = {"float": "Float.hashCode({} + 0f)", "int": "{}", "boolean": "Boolean.hashCode({})"}
    is_equal = "\n&& ".join(tests.get(kind, "{0}.equals(that.{0})").format(name)
                            for name, kind, _ in parts)
    hashing = "\n".join(f"hash = 31 * hash + {hashes.get(kind, '{}.hashCode()').format(name)};"
                        for name, kind, _ in parts)
    shown = ' + ", '.join(f'{(name + " ") * (len(name) > 1)}" + {name}' for name, _, _ in parts)
    yield f"""/** Compares by value: the two zeros are equal, and NaN equals itself. */
        @Override
        public boolean equals(Object other) {{
        if (!(other instanceof {own})) return false;
        {own} that = ({own}) other;
        return {is_equal};
        }}

        @Override
        public int hashCode() {{
        int hash = 0;
        {hashing}
        return hash;
        }}

        @Override
        public String toString() {{
        return "({shown} + ")";
        }}"""


def table(struct: Struct) -> Iterator[str]:
    """Its schema, and a method for each column, or for the axes of a vector together."""
    own, prefix = pascal(struct.name), f"C.{struct.name.upper()}_"
    positions_first = {"x": 0, "y": 1, "z": 2}
    columns = sorted((field for field in struct.fields if field.is_column),
                     key=lambda field: positions_first.get(field.name, 3))
    yield f"private static final Table.Schema SCHEMA = new Table.Schema({prefix}BYTES,"
    yield "new int[] {" + ", ".join(f"{prefix}ORIGIN_{axis}" for axis in "XYZ") + "},"
    yield "new int[] {" + ", ".join(prefix + column.name.upper() for column in columns) + "},"
    yield ", ".join(f'"{camel(column.name)}"' for column in columns) + ");\n"
    for column in columns[2:]:
        stem = column.name.removesuffix("_x")
        if column.name.endswith(("_y", "_z")):
            continue
        groups = [[column.name]] if stem == column.name else [
            [f"{stem}_{axis}" for axis in axes] for axes in ("xy", "xyz")]
        plain, boxed = ("float", "Float") if column.type == "column" else ("int", "Integer")
        forms = {f"{plain}[]": "Column.of({})", f"Column<{boxed}>": "{}"}
        for group in groups:
            uniform = {} if group[1:] else {plain: "Column.uniform({})"}
            for kind, form in {**forms, **uniform}.items():
                numbers = [[each.name for each in columns].index(name) for name in group]
                yield comment(column.doc + " All have this value." * (kind == plain))
                parameters = ", ".join(f"{kind} {camel(name)}" for name in group)
                yield f"public {own} with{pascal(stem)}({parameters}) {{"
                yield "return on(table" + "".join(
                    f".with({number}, {form.format(camel(name))})"
                    for number, name in zip(numbers, group)) + ");\n}\n"


def conditions(header: Header) -> Iterator[str]:
    for field, has_flag in header.conditions():
        name, kind = camel(field.name), type_of(field)
        place = f"C.FILTER_{field.name.upper()}, " + (
            f"C.FILTER_FLAGS_{field.name.upper()}" if has_flag else "0")
        bits = "Float.floatToRawIntBits(value)" if kind == "float" else \
            "rowOrNone(value)" if field.holds_row else "value"
        remedy = f"add layers with also{pascal(field.name)}" if field.holds_layers else \
            "put more rows in a mask for exclude" if field.holds_row else "give it once"
        yield f"""{comment(field.doc)}
            public Filter {name}({kind} value) {{
            checkUnset(C.FILTER_{field.name.upper()}, "{name}", "{remedy}");
            return with({place}, {bits});
            }}\n"""
        if field.holds_layers:
            yield f"""/** Adds to the bits of {{@link #{name}}}. */
                public Filter also{pascal(field.name)}(int value) {{
                return with({place}, value);
                }}\n"""


def factories(header: Header) -> Iterator[str]:
    for function in (each for each in header.functions if each.is_factory):
        values, name = function.values, camel(function.name)
        parameters = ", ".join(f"{type_of(each)} {each.name}" for each in values)
        yield f"{comment(function.doc)}\npublic static Shape {name}({parameters}) {{"
        yield f"return new Shape(C.{name}({', '.join(each.name for each in values)}), null);\n}}\n"


def call(header: Header, function: Function, number: int) -> Iterator[str]:
    """A handle is locked: shared if it is const. A shape is copied in, or out as the result."""
    parameters, lines, at, has_addresses = [], [], 0, False
    for each in function.parameters:
        name = camel(each.name)
        if each.type == "shape" and not each.is_const:
            lines += ["long shape = call.room(SHAPE_BYTES);", f"call.putArgument({at}, shape);"]
        elif each.type == "shape":
            parameters.append(("Shape", name))
            lines.append(f"call.putArgument({at}, call.copyOf({name}));")
        elif each.type in header.handles and not function.name.endswith("_destroy"):
            parameters.append(("Handle", name))
            lock = "read" if each.is_const else "change"
            lines.append(f"call.putArgument({at}, call.{lock}({name}));")
        elif each.is_pointer or each.type == "size_t":
            has_addresses |= each.is_pointer and each.type not in header.handles
            parameters.append(("long", name))
            lines.append(f"call.putArgument({at}, {name});")
        else:
            parameters.append((type_of(each), name))
            lines.append(write(each, "call.memory", str(at)))
        at += -(-header.measure(each, ABIS[0])[0] // 8) * 8

    result = function.result
    kind, answer = type_of(result), read(result, "call.memory", "0")
    if function.makes_shape:
        kind, answer = "byte[]", "call.shapeAt(shape, call.memory.getInt(0))"
    elif result.is_pointer or result.type == "size_t":
        kind, answer = "long", "call.getPointer(call.address)"
    elif result.type in header.structs and result.type not in VALUES:
        kind, answer, has_addresses = "long", "call.address", True
    elif result.type == "void":
        kind = "void"
    gives, name = "return " * (kind != "void"), camel(function.name)
    declared = [" ".join(parameter) for parameter in parameters]
    yield f"static {kind} {name}({', '.join(['Call call', *declared])}) {{"
    yield from [*lines, f"call.invoke({number});", gives and f"return {answer};", "}\n"]
    if not has_addresses:
        yield f"static {kind} {name}({', '.join(declared)}) {{\ntry (Call call = Call.open()) {{"
        yield f"{gives}{name}({', '.join(['call', *(own for _, own in parameters)])});\n}}\n}}\n"


def declarations(header: Header, release: str) -> Iterator[str]:
    yield f"""// {NOTICE}
        package hitmask;

        /** The C API. A name such as COLUMN_COUNT is the offset of a field, in bytes. */
        final class C {{
        static final String RELEASE = "{release}";
        private static final int ABI = Shim.abi();
        """
    numbers = {**header.limits, **{f"{name}_{value}": number for name, enum in header.enums.items()
                                   for value, number, _ in enum.values if name != "status"}}
    yield from (f"static final int {name.upper()} = {number};" for name, number in numbers.items())
    for name in header.structs:
        layouts = [{**offsets, "bytes": size}
                   for offsets, size in (header.layout(name, abi) for abi in ABIS)]
        for field in layouts[0]:
            each = tuple(layout[field] for layout in layouts)
            number = each[0] if len(set(each)) == 1 else f"pick{each}"
            yield f"static final int {name.upper()}_{field.upper()} = {number};"
    yield """\nprivate C() {}

        private static int pick(int wide, int narrow, int x86) {
        return ABI == 0 ? wide : ABI == 1 ? narrow : x86;
        }\n"""
    for number, function in enumerate(header.functions, start=1):
        yield from call(header, function, number)
    yield "}"


def files(header: Header) -> dict[str, str]:
    release = f"{header.version}+{header.fingerprint()}"
    regions = {
        "Status": constants(header, "status"), "Backend": constants(header, "backend"),
        "Shape": factories(header), "Filter": conditions(header),
        **{pascal(name): table(header.structs[name]) for name in TABLES},
        **{VALUES[name]: value(header, header.structs[name]) for name in VALUES
           if name not in ("angle", "pair", "zone_event")}}
    entries = "".join(f"    entry<hitmask_{each.name}>,\n" for each in header.functions)
    return {
        "java/src/hitmask/C.java": indented(declarations(header, release)),
        "java/jni/functions.inc":
            f'// {NOTICE}\nconstexpr const char* release = "{release}";\n'
            f"constexpr Entry functions[] = {{\n    entry<copy>,\n{entries}}};\n",
        **{f"java/src/hitmask/{name}.java": indented(parts, 1) for name, parts in regions.items()}}
