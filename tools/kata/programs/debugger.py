"""Runs inside gdb for `kata debug`. It prints a board as rows, and after a crash it goes up from
the library's code to the solution's own line."""

from typing import Any, Optional

import gdb


def elements_of(vector: Any) -> Any:
    """Both libstdc++ and libc++ begin a vector with a pointer to its first element and one past its
    last."""
    element = vector.type.strip_typedefs().template_argument(0)
    ends = vector.address.cast(element.pointer().pointer())
    return [ends[0][index] for index in range(max(0, min(int(ends[1] - ends[0]), 40)))]


class BoardPrinter:
    def __init__(self, board: Any) -> None:
        self.board = board

    def to_string(self) -> str:
        rows = [" ".join(str(cell) for cell in elements_of(row)) for row in elements_of(self.board)]
        return "".join(f"\n  row {number}  {row}" for number, row in enumerate(rows)) or "(no rows)"


def printer_for(value: Any) -> Optional[BoardPrinter]:
    board = value.referenced_value() if value.type.code == gdb.TYPE_CODE_REF else value
    name = (board.type.strip_typedefs().unqualified().name or "").replace("__1::", "")
    is_board = name.startswith("std::vector<std::vector<int,") and board.address is not None
    return BoardPrinter(board) if is_board else None


def show_own_line(event: Any) -> None:
    frame = gdb.newest_frame() if isinstance(event, gdb.SignalEvent) else None
    while frame and frame.level() < 100:
        source = frame.find_sal().symtab
        if source and "/solution/" in source.fullname():
            frame.select()
            gdb.write("\nIt stopped in this line of yours:\n")
            gdb.execute("frame")
            gdb.execute("info locals")
            return
        frame = frame.older()


# A printer of the program's own is asked before those of the standard library.
gdb.objfiles()[0].pretty_printers.append(printer_for)
gdb.events.stop.connect(show_own_line)
