"""Features that only some batches use. `writer.py` explains the placeholders.

Each makes the compiler more careful throughout a program. If every batch had them all, the optimisations that
they switch off would go untested.
"""

from typing import NamedTuple

from tools.fuzz.expressions import lines
from tools.fuzz.statements import paragraphs


class Dialect(NamedTuple):
    templates: dict[str, tuple[str, ...]]  # more of a type's expressions, of statements or of definitions
    shared: tuple[str, ...] = ()  # definitions that a program gets if it names them


_EDGES = "2147483647;2147483646;(-2147483648);1073741824;46341;65536;(-65537);715827883"
_LARGE = "2147483648;(-2147483649);4294967296;4294967295;9223372036854775807;(-10**20);(3**50)"

LARGE_INTS = Dialect(
    {
        "int": lines(f"""
            $({_EDGES})
            $({_EDGES})
            $({_LARGE})
            ($int $(+;-;*) $({_EDGES}))
            ($.int $(+;-;*) $same)
            ($int $(<<;>>) $(15;30;31;32;64))
            ($(1;-1;$int) << ($int % 40))
            ($int ** $(2;3;5))
            ($(2;-3) ** ($int % 36))
            (($int * 1103515245 + $int) $(& 0x7FFFFFFF;& 0xFFFFFFFF;& 255;% 2147483647;% 1000;>> 16))
            ($int $(//;%) $(-1;65536;2147483648;-4294967296))
            ($int % $(7;46342;2147483647) $(+;*) ($int % $(7;46342;2147483647)))
            ($(min;max)($int, $({_EDGES})) $(+;-) 1)
            (len($sized) * $(1073741824;1000000))
            $(abs;-)($int - 2147483647 - 1)
            int(str($int) + "0000000")
            $(math.gcd($int, $int);math.isqrt(abs($int));pow($int, 3, 2147483659);($int).bit_length())
            {{$int: 1, 4294967296: 2}}.get($int * 65536, 0)
        """),
        "statement": paragraphs(f"""
            for $A in range($(3;12;34)):
                $=int $(*= 2;*= $A + 1;+= $same;-= 1073741824;= $same * -3 + $A;<<= 1)

            $A, $B = 1, $int
            while $A < $(2147483647;1000000;5000000000):
                $A, $B = $A * $(7;1000), $A + $B
            print($A, $B)

            $A = $int
            if $A $(<;<=;>;>=;==;!=) $({_EDGES};0):
                print($A + 1, $A - 1, -$A)
                $block[A:int]
            else:
                print($A + 1, $A - 1, $A * 2)

            $A, $B = $int, $int
            if $(0 <= $A < $B;$A < $B;0 < $A < 46342 > $B;not $A > $B):
                $(pass;$A += $B;$B = $int)
                print($A + 1, $B - $A, $A * $B)

            $B = $({_EDGES};$int)
            for $A in $(range($B - 2, $B + 2);range($B + 1, $B - 2, -1);range($B - 1, $B)):
                print($A + 1, $A * 2)
                $loop[A:int]

            $A = [1, 2]
            $B = $($A;t(0, $A);[$A][0];$A[:])
            $B$([0] = $int;.append($int); += $ints;.insert(0, $int);[1] *= 2147483647)
            print($A[0] + $A[-1], sum($A), [$C * 2 for $C in $A])

            $A = 5
            def $B() -> int:
                nonlocal $A
                $A = $int
                return 1
            if $A < 10:
                print($B() + $A + 2147483600)

            $A = 1
            try:
                $A = $int
                $block
                $A = 2
            finally:
                print($A + $A)

            $A = Box(1)
            if $A.value < 100:
                $($A;$.box).step($int)
                print($A.value + $A.value)
        """),
    }
)

ANY = Dialect(
    {
        "int": lines("""
            hide§($int)
            (hide§($int) $(+;-;*;//;%;&) $int)
            hide§($ints)[$(0;-1;$int)]
            hide§($table)$([$str];.get($str, 0))
            hide§($box).$(value;doubled;made;step($int);step(by=$int))
            hide§($point).$(x;y)
            hide§($action)($int)
            hide§($function)($int, second=$int)
            $(len;sum)(hide§($ints))
            loose§($int$(;, $int;, by=$int))
            getattr($box, $("value";"doubled";"val" + "ue"))
            getattr($box, $str, $int)
            getattr($box, "st" + "ep")($int)
        """),
        "bool": lines("""
            (hide§($int) $(<;==;>=) $int)
            bool(hide§($shown))
            hasattr($($box;$point;$bank), $("extra";"x";"count";$str))
            isinstance(hide§($shown), $(int;str;list;Box;tuple))
        """),
        "str": lines("""
            hide§($str)$(;.upper();[1:])
            $(str;repr)(hide§($shown))
        """),
        **{kind: (f"hide§(${kind})",) for kind in ("ints", "pair", "maybe", "box", "point", "table")},
        "statement": paragraphs("""
            hide§($.ints)$(.append($int);[0] = $int;.clear();.sort())

            hide§($.box).$(value;doubled) $(=;+=) $int

            setattr($.box, $("value";"doubled";"val" + "ue"), $int)

            for $A in hide§($($ints;$pair;$stream)):
                $loop[A:int]

            $=int, $=int = hide§($($pair;$ints))

            $A: Any = $int
            for $B in range(2):
                print($A * 2)
                $A = $($str;$ints;$float;$pair)

            $A = Trail($pair, $point, $int)
            if $A.count is not None:
                $(hide§($A).count = None;setattr($A, "count", None);hide§($A).clear())
                print($A.count)
        """),
    },
    paragraphs("""
        def hide§(value: object) -> Any:
            return value

        def loose§(first, by=2):
            total = 0
            for each in (first, by):
                total += each
            return total * by
    """),
)

KEYWORDS = Dialect(
    {
        "int": lines("""
            options§($int$(;, $int)$(;, scale=$int)$(;, z=$int, y=$int))
            options§($int, **$table)
            options§(*$pair, scale=$int, **{"k": $int})
            $function(**{"first": $int$(;, "second": $int)})
            forward§($function, $int$(;, $int;, second=$int))
            forward§($box.step, $(;by=)$int)
            forward§(options§, $int, $(scale;other)=$int)
        """),
        "point": ('Point(**{"y": $int, "x": $int})', "forward§(Point, $int, y=$int)"),
        "table": ("dict($table, a=$int)", "dict($table, **$table)"),
        "decorated": paragraphs("""
            @logged§
            def $name(first: int, second: int = 2) -> int:
                $body[first:int,second:int]
        """),
    },
    paragraphs("""
        def options§(first: int, *rest: int, scale: int = 2, **others: int) -> int:
            print(rest, others)
            return first * scale + sum(others.values())

        def forward§(inner: Callable[..., T], *args: Any, **kwargs: Any) -> T:
            return inner(*args, **kwargs)

        def logged§(inner: Callable[P, int]) -> Callable[P, int]:
            @wraps(inner)
            def wrapper(*args: P.args, **kwargs: P.kwargs) -> int:
                print(inner.__name__[:5], args, kwargs)
                return inner(*args, **kwargs)
            return wrapper
    """),
)

MIXINS = Dialect(
    {
        "box": ("$class($int)",),
        "bool": ("isinstance($box, $(Twice§;Counted§;Named§))",),
        "class": paragraphs("""
            class $name($(Twice§, Counted§;Counted§, Twice§;Named§, Twice§;Counted§, Named§;Named§, Box)):
                pass

            class $name($(Twice§, Counted§;Counted§, Twice§;Named§, Counted§, Twice§)):
                def step(self, by: int) -> int:
                    by = super($(;;Twice§, self;Counted§, self)).step(by)
                    $body[self:box,by:int]

            class $name(Named§, $(Box;Twice§;Counted§)):
                made = 9
        """),
    },
    paragraphs("""
        class Twice§(Box):
            def step(self, by: int) -> int:
                return super().step(by) + super().step(1)

        class Counted§(Box):
            made = 3
            def __init__(self, value: int) -> None:
                super().__init__(value + 1)
                self.steps = 0
            def step(self, by: int) -> int:
                self.steps += 1
                return super().step(by * 2) + self.steps

        class Named§:
            made = 7
            def describe(self) -> str:
                return f"named {self.made}"
            def __len__(self) -> int:
                return self.made % 3
    """),
)

SDK = Dialect(
    {
        **LARGE_INTS.templates,
        "statement": paragraphs("""
            playdate.graphics.setDrawOffset($($int, $int;*$pair;$int, $int * 65536))
            print(playdate.graphics.getDrawOffset())

            print(playdate.getSecondsSinceEpoch()[0] $(+;-;//) $int)
        """),
    },
)

PLAIN = Dialect({})
_ALL = (LARGE_INTS, ANY, KEYWORDS, MIXINS)
EVERYTHING = Dialect(
    {
        word: tuple(template for each in _ALL for template in each.templates.get(word, ()))
        for dialect in _ALL
        for word in dialect.templates
    },
    tuple(text for each in _ALL for text in each.shared),
)
# Styles take these in turn. Their number is prime, so that each meets every other trait of a style.
DIALECTS = (PLAIN, LARGE_INTS, ANY, PLAIN, MIXINS, LARGE_INTS, KEYWORDS, PLAIN, LARGE_INTS, SDK, EVERYTHING)
