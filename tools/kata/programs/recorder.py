"""Runs inside gdb, and writes down what a solution does in one tick: each line that runs, the
integers in scope, and the elements that the line loads and stores. It judges nothing.
tools/kata/trace/recording.cpp writes the job and reads the log, and its header gives the format."""

import os
import re
import struct
from typing import Any, Dict, Iterator, List, NamedTuple, Optional, Set, TextIO, Tuple

import gdb

RESULT_REGISTERS = {"i386:x86-64": "rax", "aarch64": "x0"}
JUMP = re.compile(r"(?:j|b\b|cb|tb).*?0x(\w+) <")
LOOP_ON_ONE_LINE = re.compile(rb"\b(for|while)\b.*\).*;[\s}]*(//.*)?$")
INTEGERS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_ENUM, gdb.TYPE_CODE_CHAR)
KINDS = {gdb.TYPE_CODE_PTR: "pointer", gdb.TYPE_CODE_REF: "pointer", gdb.TYPE_CODE_ARRAY: "array",
         "std::vector": "vector", "std::array": "array"}
SETTINGS = ("confirm off", "auto-solib-add off", "startup-with-shell off",
            "breakpoint always-inserted on", "print frame-arguments none",
            "environment ASAN_OPTIONS symbolize=0",
            # In the sandbox, gdb reads memory slowly, one word at a time. The next three settings
            # let it skip most of those reads.
            "libthread-db-search-path /none", "stack-cache off", "trust-readonly-sections on")


class Shape(NamedTuple):
    """How a type lies in memory. Reading memory through this is far quicker than gdb.Value."""
    kind: str  # This is integer, unsigned, pointer, vector, array or struct.
    size: int
    parts: List[Tuple[str, int, Any]]  # Each member, or the element, has a name, offset and shape.


class Variable(NamedTuple):
    name: str
    declared: str  # This is the file and the line, as the log gives them.
    shape: Shape
    address: int


def shape_of(declared: Any, depth: int = 0) -> Optional[Shape]:
    """Returns None for a type that holds nothing which the trace can use."""
    plain = declared.strip_typedefs().unqualified()
    name = (plain.name or "").replace("__1::", "")
    template = name.partition("<")[0]
    if plain.code in INTEGERS:
        return Shape("unsigned" if "unsigned" in name else "integer", plain.sizeof, [])
    if depth > 6 or name.startswith("std::vector<bool"):
        return None
    kind = KINDS.get(template) or KINDS.get(plain.code)
    if kind:
        element = shape_of(plain.template_argument(0) if name else plain.target(), depth + 1)
        # A pointer to integers does not say how many there are.
        if not element or (plain.code == gdb.TYPE_CODE_PTR and element.kind != "struct"):
            return None
        return Shape(kind, plain.sizeof, [("", 0, element)]) if element.size else None
    if plain.code != gdb.TYPE_CODE_STRUCT or (name.startswith("std::") and template != "std::pair"):
        return None
    members = [(field.name, field.bitpos // 8, shape_of(field.type, depth + 1))
               for field in plain.fields()
               if hasattr(field, "bitpos") and field.name and not field.name.startswith("__")]
    return Shape("struct", plain.sizeof, [member for member in members if member[2]])


def read(address: int, size: int = 8) -> int:
    try:
        data = gdb.selected_inferior().read_memory(address, size)
    except (gdb.MemoryError, OverflowError, ValueError):
        return 0
    return int.from_bytes(data, "little", signed=True)


def unpacked(variable: Variable) -> Iterator[Variable]:
    """Yields the integers, vectors and arrays that a variable is made of."""
    name, declared, shape, address = variable
    if shape.kind == "pointer":
        yield from unpacked(Variable(name, declared, shape.parts[0][2], read(address)))
    elif shape.kind == "struct":
        for member, offset, part in shape.parts:
            whole_name = member if name == "this" else f"{name}.{member}"
            yield from unpacked(Variable(whole_name, declared, part, address + offset))
    else:
        yield variable


def rows_of(container: Variable, row: int = -1) -> Iterator[Tuple[Variable, int, int, int]]:
    """Yields a container, and then each of its rows, with the row's number, start and length. Both
    libstdc++ and libc++ begin a vector with a pointer to its first element and one past its
    last."""
    shape, element = container.shape, container.shape.parts[0][2]
    start = read(container.address) if shape.kind == "vector" else container.address
    size = read(container.address + 8) - start if shape.kind == "vector" else shape.size
    yield container, row, start, size // element.size
    if row < 0 and element.kind in ("vector", "array"):
        for index in range(min(size // element.size, 20)):
            address = start + index * element.size
            yield from rows_of(container._replace(shape=element, address=address), index)


def returns_integer(function: Any) -> bool:
    is_known = gdb.selected_inferior().architecture().name() in RESULT_REGISTERS
    return is_known and function.type.target().strip_typedefs().code in INTEGERS


class Recorder:
    def __init__(self, files: List[str], log: TextIO) -> None:
        self.files = {os.path.abspath(name): name for name in files}
        self.log = log
        self.events_left = 0
        self.accesses = 0  # This is the address of kata_accesses in traced_game.cpp.
        self.stops: Dict[int, Any] = {}  # An address has a function if that returns there.
        self.inside_loops: Set[int] = set()
        self.places: Dict[int, str] = {}  # This and the next save asking gdb at every event.
        self.symbols: Dict[int, List[Tuple[Any, str, Any]]] = {}

    def write(self, *fields: Any) -> None:
        self.log.write("\t".join(map(str, fields)) + "\n")

    def place(self, holder: Any) -> str:
        """Returns the file and line of a symbol or a line of code, if it is the solution's."""
        name = holder.symtab and self.files.get(os.path.normpath(holder.symtab.fullname()))
        return f"{name}\t{holder.line}" if name else ""

    def find_stops(self, path: str) -> None:
        with open(path, "rb") as source:
            texts = source.read().split(b"\n")
        for number in range(1, len(texts) + 1):
            try:
                lines = gdb.decode_line(f"'{path}':{number}")[1]
            except gdb.error:
                return  # The file has no more code.
            for line in lines or ():
                is_closing = texts[line.line - 1].strip() == b"}"
                block = line.pc and gdb.block_for_pc(line.pc)
                while block and not block.function:
                    block = block.superblock
                if block and line.pc == block.start:
                    self.find_stops_in_function(block, texts)
                elif block and not (is_closing and returns_integer(block.function)):
                    self.stops.setdefault(line.pc, None)
                    self.inside_loops.discard(line.pc)

    def find_stops_in_function(self, block: Any, texts: List[bytes]) -> None:
        """Finds where the body begins, where it returns, and where a loop on one line repeats."""
        body = gdb.find_pc_line(block.start).last + 1
        if body in self.stops or body >= block.end:
            return
        self.stops[body] = None
        loops = [number for number, text in enumerate(texts, 1) if LOOP_ON_ONE_LINE.search(text)]
        for code in gdb.selected_inferior().architecture().disassemble(block.start, block.end - 1):
            jump = JUMP.match(code["asm"])
            target = int(jump[1], 16) if jump else block.end
            if block.start < target < code["addr"] and gdb.find_pc_line(target).line in loops:
                self.stops[target] = None
                self.inside_loops.add(target)
            if code["asm"].startswith("ret") and returns_integer(block.function):
                self.stops[code["addr"]] = block.function

    def own_calls(self) -> List[Any]:
        """Returns the solution's frames, outermost first. Endless recursion is cut short."""
        calls: List[Any] = []
        frame = gdb.newest_frame()
        while frame and len(calls) < 6 and frame.level() < 40:
            if frame.pc() not in self.places:
                self.places[frame.pc()] = self.place(frame.find_sal())
            if self.places[frame.pc()]:
                calls.insert(0, frame)
            elif calls and (frame.name() or "").startswith("kata::"):
                break
            frame = frame.older()
        return calls

    def symbols_in(self, frame: Any) -> List[Tuple[Any, str, Any]]:
        """Returns the variables that have been declared by now, outermost first."""
        if frame.pc() not in self.symbols:
            found: List[Any] = []
            has_begun = frame.level() > 0 or frame.pc() in self.inside_loops
            line = frame.find_sal().line + (1 if has_begun else 0)
            block = frame.block()
            while block:
                found[:0] = [symbol for symbol in block if symbol.is_argument or (
                    symbol.is_variable and self.place(symbol)
                    and (block.is_static or symbol.line < line))]
                block = block.static_block if block.function else block.superblock
            self.symbols[frame.pc()] = []
            for symbol in found:
                # gdb takes the address of a reference to be that of what it refers to.
                plain = symbol.type.strip_typedefs()
                is_reference = plain.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
                shape = shape_of(plain.target() if is_reference else plain)
                if shape and not symbol.name.startswith("__"):
                    self.symbols[frame.pc()].append((symbol, self.place(symbol) or "\t0", shape))
        return self.symbols[frame.pc()]

    def variables(self, calls: List[Any]) -> Iterator[Variable]:
        seen: Set[Tuple[str, int]] = set()
        for frame in calls:
            for symbol, declared, shape in self.symbols_in(frame):
                try:
                    address = int(symbol.value(frame).address)
                except (gdb.error, TypeError):
                    continue  # A constant has no address.
                name = symbol.name.split("::")[-1]
                key = (name, read(address) if name == "this" else address)
                if key not in seen:
                    seen.add(key)
                    yield from unpacked(Variable(name, declared, shape, address))

    def write_accesses(self, containers: List[Variable]) -> None:
        """Writes the loads and stores since the last event that fall within a container."""
        count = read(self.accesses)
        if count == 0:
            return
        memory = gdb.selected_inferior()
        entries = list(struct.iter_unpack("3q", memory.read_memory(self.accesses + 8, count * 24)))
        memory.write_memory(self.accesses, bytes(8))
        rows = [row for container in containers for row in rows_of(container)
                if row[0].shape.parts[0][2].kind not in ("vector", "array")]
        for address, value, is_store in entries:
            for container, row, start, length in rows:
                shape = container.shape.parts[0][2]
                column = (address - start) // shape.size
                if not 0 <= column < length:
                    continue
                element = container._replace(shape=shape, address=start + column * shape.size)
                for part in (part for part in unpacked(element) if part.address == address):
                    now = read(address, part.shape.size)
                    if not is_store:
                        self.write("load", part.declared, part.name, value, row, column)
                    # The sanitizer checks `cell++` only once, as a load.
                    if is_store or (now != value and (address, value, 1) not in entries):
                        self.write("store", part.declared, part.name, now, row, column)
                break

    def write_event(self, kind: str, calls: List[Any]) -> List[Variable]:
        """Returns the containers in scope."""
        variables = list(self.variables(calls))
        containers = [variable for variable in variables if variable.shape.parts]
        self.write_accesses(containers)
        self.write(kind, self.places[calls[-1].pc()], len(calls))
        for name, declared, shape, address in variables:
            if not shape.parts:
                self.write(shape.kind, declared, name, read(address, shape.size))
        return containers

    def on_stop(self, function: Any) -> bool:
        """Records one event at a breakpoint. If the breakpoint is where a function returns,
        `function` is that function. Returns True once the limit on events is reached."""
        calls = self.own_calls()
        if function and len(calls) > 1:
            result = calls[-1].read_register(RESULT_REGISTERS[calls[-1].architecture().name()])
            name = re.sub(r"\(anon.*?\)|\(.*", "", function.name).split("::")[-1]
            self.write_event("return", calls[:-1])
            self.write("integer", self.place(function), name + "()",
                       int(result.cast(function.type.target())))
        elif calls:
            self.write_event("line", calls)
        self.events_left -= 1
        return self.events_left == 0

    def write_crash(self) -> None:
        gdb.execute("sharedlibrary")  # Without these, gdb cannot find its way out of abort().
        calls = self.own_calls()
        containers = self.write_event("crash", calls) if calls else []
        # If an index was refused, the solution has called the library's operator[] or at().
        try:
            index = int(calls[-1].newer().read_var("__n").cast(gdb.lookup_type("long")))
            vector = int(calls[-1].newer().read_var("this"))
        except (AttributeError, IndexError, ValueError, RuntimeError):
            return
        for container, row, _, length in (row for whole in containers for row in rows_of(whole)):
            if container.address == vector:
                self.write("refused", container.declared, container.name, length, row, index)
                return

    def play(self, game: str, events: int, hangs: bool, breakpoints: List[Any]) -> None:
        self.write("game")
        self.events_left = events
        gdb.execute(f"run {game}")
        while gdb.selected_inferior().pid:
            self.accesses = int(gdb.parse_and_eval("(long)&kata_accesses"))
            message = "cut" if self.events_left == 0 else ""
            if gdb.newest_frame().name() == "kata_sent":
                message = gdb.parse_and_eval("*(char**)&kata_message").string()
            if not message:
                self.write_crash()
            self.write(message)
            for point in breakpoints:
                point.enabled = message.startswith("before")
            # A game that is too long to record still goes on to its end, or to its crash.
            if not message or message.startswith("after") or (message == "cut" and hangs):
                return
            gdb.selected_inferior().write_memory(self.accesses, bytes(8))
            self.events_left = events
            gdb.execute("continue")


class Stop(gdb.Breakpoint):
    def __init__(self, address: int, recorder: Recorder) -> None:
        super().__init__(f"*{address}", internal=True)
        self.address = address
        self.recorder = recorder
        self.enabled = False

    def stop(self) -> bool:
        return self.recorder.on_stop(self.recorder.stops[self.address])


def record(scratch: str) -> None:
    with open(f"{scratch}/trace-job", encoding="utf-8") as file:
        job = [line.rstrip("\n").split("\t") for line in file]
    for setting in SETTINGS + (f"cwd {scratch}",):
        gdb.execute("set " + setting)
    gdb.execute("handle SIGVTALRM stop")
    gdb.Breakpoint("kata_sent", internal=True)
    with open(f"{scratch}/trace-log", "w", encoding="utf-8") as log:
        recorder = Recorder([fields[1] for fields in job if fields[0] == "file"], log)
        for path in recorder.files:
            recorder.find_stops(path)
        for address in recorder.stops:
            recorder.write("code", recorder.place(gdb.find_pc_line(address)))
        breakpoints = [Stop(address, recorder) for address in recorder.stops]
        for _, game, events, ending in (fields for fields in job if fields[0] == "game"):
            recorder.play(game, int(events), ending == "hangs", breakpoints)
