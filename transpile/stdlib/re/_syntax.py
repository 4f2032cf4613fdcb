"""Reads a pattern."""

from __future__ import annotations

from typing import Final, final

from .._native import not_implemented
from . import _program as p
from ._characters import CharacterSet
from ._program import Node

_MAX_NESTING: Final = 100
_DIGITS: Final = "0123456789"
_OCTAL: Final = "01234567"
_FLAG_LETTERS: Final = "?iLmsux?a"  # by bit


class error(Exception):
    def __init__(self, msg: str, pattern: str | None = None, pos: int | None = None) -> None:
        self.msg, self.pattern, self.pos = msg, pattern, pos
        self.lineno: int | None = None
        self.colno: int | None = None
        if pattern is not None and pos is not None:
            self.lineno, self.colno = pattern.count("\n", 0, pos) + 1, pos - pattern.rfind("\n", 0, pos)
            msg += f" at position {pos}"
            if "\n" in pattern:
                msg += f" (line {self.lineno}, column {self.colno})"
        super().__init__(msg)


class Cursor:
    """A place in a pattern or in a replacement."""

    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0
        self._characters = list(text)
        self._characters.append("")

    def peek(self) -> str:
        return self._characters[self.at]

    def take(self) -> str:
        """Gives "" at the end, and stays there."""
        character = self._characters[self.at]
        if character:
            self.at += 1
        return character

    def skips(self, character: str) -> bool:
        return self.peek() == character and self.take() != ""

    def take_while(self, allowed: str, most: int) -> str:
        taken = ""
        while len(taken) < most and self.peek() and self.peek() in allowed:
            taken += self.take()
        return taken

    def problem(self, message: str, at: int) -> error:
        return error(message, self.text, at)

    def take_name(self, closer: str) -> str:
        start, end = self.at, self.text.find(closer, self.at)
        if end < 0 and (len(self.text) - len(self.text.rstrip("\\"))) % 2:
            raise self.problem("bad escape (end of pattern)", len(self.text) - 1)
        if end == start or not self.peek():
            raise self.problem("missing group name", start)
        if end < 0:
            raise self.problem(f"missing {closer}, unterminated name", start)
        self.at = end + 1
        return self.text[start:end]

    def check_name(self, name: str, at: int) -> None:
        if not name.replace("_", "a").isalnum() or name[0] in _DIGITS:
            raise self.problem(f"bad character in group name {name!r}", at)

    def take_escaped(self) -> str:
        if not self.peek():
            raise self.problem("bad escape (end of pattern)", self.at - 1)
        return self.take()

    def octal(self, digits: str) -> int:
        if int(digits, 8) > 255:
            message = f"octal escape value \\{digits} outside of range 0-0o377"
            raise self.problem(message, self.at - len(digits) - 1)
        return int(digits, 8)

    def digits_after(self, first: str) -> str:
        """One or two for a group's number. Three, or a first 0, are the code of a character."""
        if first == "0":
            return first + self.take_while(_OCTAL, 2)
        digits = first + self.take_while(_DIGITS, 1)
        return (
            digits + self.take_while(_OCTAL, 1) if len(digits) == 2 and not digits.strip(_OCTAL) else digits
        )


def control(letter: str) -> int:
    """What a backslash makes of a letter such as `n`, or -1."""
    place = "abtnvfr".find(letter)
    return place + 7 if place >= 0 else -1


@final
class Parser(Cursor):
    def __init__(self, text: str, flags: int) -> None:
        super().__init__(text)
        self.flags = flags
        self.names: dict[str, int] = {}
        self.groups: list[Node | None] = [None]  # None while one is open
        self._conditions: list[tuple[int, int]] = []
        self._depth = 0

    def parse(self) -> Node:
        tree = self._alternatives()
        if self.peek():
            raise self.problem("unbalanced parenthesis", self.at)
        for number, at in self._conditions:
            if number >= len(self.groups):
                raise self.problem(f"invalid group reference {number}", at)
        return tree

    def _alternatives(self) -> Node:
        options = [self._sequence(self.at == 0)]
        while self.skips("|"):
            options.append(self._sequence(False))
        return options[0] if len(options) == 1 else Node(p.BRANCH, 0, options)

    def _sequence(self, is_first: bool) -> Node:
        parts: list[Node] = []
        while self.peek() not in "|)":
            start, character = self.at, self.take()
            if self.flags & p.VERBOSE and character in " \t\n\r\v\f#":
                while character == "#" and self.take() not in "\n":
                    pass
            elif character in "*+?{" and (bounds := self._bounds(character)):
                if not parts or parts[-1].kind == p.ANCHOR:
                    raise self.problem("nothing to repeat", start)
                if parts[-1].is_repeat:
                    raise self.problem("multiple repeat", start)
                parts[-1] = self._repeated(parts[-1], bounds[0], bounds[1])
            elif character != "(":
                parts.append(self._atom(character))
            elif group := self._parenthesis(start, is_first and not parts):
                parts.append(group)
        return Node(p.SEQUENCE, 0, parts)

    def _bounds(self, character: str) -> tuple[int, int] | None:
        """None for a brace that stands for itself."""
        if character != "{":
            return (1 if character == "+" else 0), (1 if character == "?" else p.ENDLESS)
        start, low = self.at, self.take_while(_DIGITS, p.ENDLESS)
        high = self.take_while(_DIGITS, p.ENDLESS) if self.skips(",") else low
        if self.at == start or not self.skips("}"):
            self.at = start
            return None
        if high and int(high) < int(low or "0"):
            raise self.problem("min repeat greater than max repeat", start)
        return min(int(low or "0"), p.ENDLESS), min(int(high), p.ENDLESS) if high else p.ENDLESS

    def _repeated(self, body: Node, least: int, most: int) -> Node:
        is_lazy = self.skips("?")
        is_possessive = not is_lazy and self.skips("+")
        if body.kind == p.LITERAL or body.kind == p.RUN:
            node = self._set_of(body.number) if body.kind == p.LITERAL else body
            node.kind = p.LAZY_RUN if is_lazy else p.RUN
        else:
            turn = Node(p.ATOMIC, 0, [body]) if is_possessive else body
            node = Node(p.LAZY_LOOP if is_lazy else p.LOOP, 0, [turn])
        node.least, node.most = least, most
        if is_possessive:
            node = Node(p.ATOMIC, 0, [node])
        node.is_repeat = True
        return node

    def _flagged(self, kind: int, number: int) -> Node:
        node = Node(kind, number, [])
        node.flags = self.flags
        return node

    def _empty_set(self) -> Node:
        node = Node(p.RUN, 0, [])
        node.characters = CharacterSet(self.flags & p.IGNORECASE != 0, self.flags & p.ASCII != 0)
        return node

    def _set_of(self, code: int) -> Node:
        node = self._empty_set()
        node.characters.ranges.append((code, code))
        return node

    def _literal(self, code: int) -> Node:
        return self._set_of(code) if self.flags & p.IGNORECASE else Node(p.LITERAL, code, [])

    def _atom(self, character: str) -> Node:
        is_multiline = self.flags & p.MULTILINE
        if character == "^":
            return self._flagged(p.ANCHOR, p.LINE_START if is_multiline else p.TEXT_START)
        if character == "$":
            return self._flagged(p.ANCHOR, p.LINE_END if is_multiline else p.LAST_LINE_END)
        if character == ".":
            node = self._empty_set() if self.flags & p.DOTALL else self._set_of(10)
            node.characters.is_negated = True
            return node
        if character == "[":
            return self._set()
        return self._escape() if character == "\\" else self._literal(ord(character))

    def _escape(self) -> Node:
        start, letter = self.at - 1, self.take_escaped()
        if letter in "AZbB":
            anchors = (p.TEXT_START, p.TEXT_END, p.WORD_EDGE, p.NO_WORD_EDGE)
            return self._flagged(p.ANCHOR, anchors["AZbB".index(letter)])
        if letter in "dDsSwW":
            node = self._empty_set()
            node.characters.categories.append(letter)
            return node
        if letter not in _DIGITS:
            return self._literal(self._escaped_code(letter))
        digits = self.digits_after(letter)
        if letter == "0" or len(digits) == 3:
            return self._literal(self.octal(digits))
        if int(digits) >= len(self.groups):
            raise self.problem(f"invalid group reference {digits}", start + 1)
        return self._reference(int(digits), start)

    def _reference(self, number: int, at: int) -> Node:
        if self.groups[number] is None:
            raise self.problem("cannot refer to an open group", at)
        return self._flagged(p.REFERENCE, number)

    def _escaped_code(self, letter: str) -> int:
        start = self.at - 2
        if letter in "xuU":
            count = 2 << "xuU".index(letter)
            digits = self.take_while("0123456789abcdefABCDEF", count)
            if len(digits) < count or int(digits, 16) > 0x10FFFF:
                adjective = "incomplete" if len(digits) < count else "bad"
                raise self.problem(f"{adjective} escape \\{letter}{digits}", start)
            return int(digits, 16)
        if letter == "N":
            raise not_implemented("the Playdate has no names of characters: write \\uXXXX for \\N{...}")
        if letter in _OCTAL:
            return self.octal(letter + self.take_while(_OCTAL, 2))
        if control(letter) < 0 and letter.isascii() and letter.isalnum():
            raise self.problem(f"bad escape \\{letter}", start)
        return ord(letter) if control(letter) < 0 else control(letter)

    def _member(self, characters: CharacterSet, opening: int) -> int:
        """The next character of a set, or -1 for a category, which it adds."""
        character = self.take()
        if not character:
            raise self.problem("unterminated character set", opening)
        if character != "\\":
            return ord(character)
        letter = self.take_escaped()
        if letter not in "dDsSwW":
            return self._escaped_code(letter)
        characters.categories.append(letter)
        return -1

    def _set(self) -> Node:
        opening, node = self.at - 1, self._empty_set()
        characters = node.characters
        characters.is_negated = self.skips("^")
        first = self.at
        while self.at == first or not self.skips("]"):
            start = self.at
            low = high = self._member(characters, opening)
            if self.peek() == "-" and self.text[self.at + 1 : self.at + 2] != "]":
                self.at += 1
                high = self._member(characters, opening)
                if low < 0 or high < low:
                    raise self.problem(f"bad character range {self.text[start : self.at]}", start)
            characters.ranges.append((low, high))
        return node

    def _inside(self, opening: int) -> Node:
        if self._depth == _MAX_NESTING:
            raise self.problem(f"groups are nested more than {_MAX_NESTING} deep", opening)
        self._depth += 1
        node = self._alternatives()
        self._depth -= 1
        if not self.skips(")"):
            raise self.problem("missing ), unterminated subpattern", opening)
        return node

    def _group(self, opening: int) -> Node:
        number = len(self.groups)
        self.groups.append(None)
        node = self.groups[number] = Node(p.GROUP, number, [self._inside(opening)])
        return node

    def _parenthesis(self, opening: int, is_first: bool) -> Node | None:
        """None for a comment, and for flags that hold from here on."""
        if not self.skips("?"):
            return self._group(opening)
        form = self.take()
        if form in ("P", "<", "\\"):
            form += self.peek()
            if not self.take():
                form = ""
        if not form:
            raise self.problem("unexpected end of pattern", self.at)
        if form == "P<" or form == "P=":
            return self._named(form, opening)
        if form == ":" or form == ">":
            return Node(p.SEQUENCE if form == ":" else p.ATOMIC, 0, [self._inside(opening)])
        if form in ("=", "!", "<=", "<!"):
            body = self._inside(opening)
            back = self._width(body) if form[0] == "<" else 0
            if back < 0:
                raise error("look-behind requires fixed-width pattern")
            return Node(p.LOOK if form[-1] == "=" else p.LOOK_NOT, back, [body])
        if form == "(":
            return self._conditional(opening)
        if form == "#":
            if (end := self.text.find(")", self.at)) < 0:
                raise self.problem("missing ), unterminated comment", opening)
            self.at = end + 1
            return None
        if form not in "aiLmsux-":
            raise self.problem(f"unknown extension ?{form}", opening + 1)
        self.at -= 1
        return self._with_flags(opening, is_first)

    def _named(self, form: str, opening: int) -> Node:
        start, name = self.at, self.take_name(">" if form == "P<" else ")")
        self.check_name(name, start)
        if form == "P=":
            if name not in self.names:
                raise self.problem(f"unknown group name {name!r}", start)
            return self._reference(self.names[name], start)
        if name in self.names:
            again = f"redefinition of group name {name!r} as group {len(self.groups)}"
            raise self.problem(f"{again}; was group {self.names[name]}", start)
        self.names[name] = len(self.groups)
        return self._group(opening)

    def _conditional(self, opening: int) -> Node:
        start, name = self.at, self.take_name(")")
        if name.strip(_DIGITS):
            self.check_name(name, start)
            if name not in self.names:
                raise self.problem(f"unknown group name {name!r}", start)
        number = self.names[name] if name in self.names else int(name)
        if number == 0:
            raise self.problem("bad group number", start)
        self._conditions.append((number, start))
        body = self._inside(opening)
        options = body.parts if body.kind == p.BRANCH else [body, Node(p.SEQUENCE, 0, [])]
        if len(options) > 2:
            raise self.problem("conditional backref with more than two branches", opening)
        return Node(p.CONDITION, number, options)

    def _flag_letters(self) -> int:
        flags = 0
        for letter in self.take_while("aiLmsux", p.ENDLESS):
            flags |= 1 << _FLAG_LETTERS.index(letter)
        if flags & p.LOCALE:
            raise self.problem("bad inline flags: cannot use 'L' flag with a str pattern", self.at)
        return flags

    def _with_flags(self, opening: int, is_first: bool) -> Node | None:
        added, removed, expected = self._flag_letters(), 0, "missing -, : or )"
        if self.skips(")"):
            if not is_first:
                raise self.problem("global flags not at the start of the expression", opening)
            self.flags |= added
            return None
        if self.skips("-"):
            removed = self._flag_letters()
            expected = "missing :" if removed else "missing flag"
        if expected == "missing flag" or not self.skips(":"):
            raise self.problem("unknown flag" if self.peek().isalpha() else expected, self.at)
        outer = self.flags
        self.flags = (outer | added) & ~removed & ~(p.ASCII if added & p.UNICODE else 0)
        body = self._inside(opening)
        self.flags = outer
        return Node(p.SEQUENCE, 0, [body])

    def _width(self, node: Node) -> int:
        """How many characters it always matches, or -1."""
        if node.kind in (p.ANCHOR, p.LOOK, p.LOOK_NOT):
            return 0
        if node.kind == p.REFERENCE:
            return self._width(self.groups[node.number] or node)
        widths = [self._width(each) for each in node.parts]
        if node.kind == p.BRANCH or node.kind == p.CONDITION:
            return widths[0] if min(widths) == max(widths) else -1
        once = sum(widths) if widths or node.kind == p.SEQUENCE else 1
        if node.most == 0:
            return 0
        return -1 if -1 in widths or (once and node.least != node.most) else once * node.least
