#!/usr/bin/env python3
"""Prints a solution for each level of a file: python3 solve.py levels.xsb"""
import os
import sys
from ctypes import CDLL, Structure, byref, c_char, c_char_p, c_int32, c_size_t, c_void_p, string_at
from pathlib import Path
from typing import Any


class Error(Structure):
    _fields_ = [("code", c_int32), ("message", c_char * 1020)]


def load() -> CDLL:
    """The library of the tree that this example was installed in, or else the system's."""
    name = "libsokoban.1.dylib" if sys.platform == "darwin" else "libsokoban.so.1"
    beside = (Path(__file__).parent / "../../../lib" / name).resolve()
    library = CDLL(str(beside) if beside.exists() else name)
    signatures: list[tuple[Any, Any, list[Any]]] = [
        (library.sokoban_open, c_void_p, [c_char_p, c_void_p, c_void_p]),
        (library.sokoban_levels_count, c_size_t, [c_void_p]),
        (library.sokoban_game_new, c_void_p, [c_void_p, c_size_t, c_void_p]),
        (library.sokoban_solve, c_void_p, [c_void_p, c_void_p, c_void_p]),
        (library.sokoban_free, None, [c_void_p]),
        (library.sokoban_game_free, None, [c_void_p]),
        (library.sokoban_levels_free, None, [c_void_p]),
    ]
    for function, result, arguments in signatures:
        function.restype, function.argtypes = result, arguments
    return library


def main(path: str) -> bool:
    library, error = load(), Error()
    levels = library.sokoban_open(os.fsencode(path), None, byref(error))
    if not levels:
        sys.exit(error.message.decode())
    solved = True
    for level in range(library.sokoban_levels_count(levels)):
        game = library.sokoban_game_new(levels, level, byref(error))
        moves = game and library.sokoban_solve(game, None, byref(error))
        print(level + 1, (string_at(moves) if moves else error.message).decode(), sep="\t")
        solved = solved and bool(moves)
        library.sokoban_free(moves)
        library.sokoban_game_free(game)
    library.sokoban_levels_free(levels)
    return solved


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1]) if len(sys.argv) == 2 else "usage: solve.py FILE")
