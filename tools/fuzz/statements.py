"""The statements and definitions of generated programs. `writer.py` explains the placeholders."""

from textwrap import dedent


def paragraphs(text: str) -> tuple[str, ...]:
    return tuple(dedent(text).strip().split("\n\n"))


SIMPLE = (
    "print($shown)",
    "print($shown, $shown)",
    "print($int, $int, $int)",
    'print($str, $bool, sep="|", end=$("";"!"))',
    "$=int = $int",
    "$=int = $int",
    "$=int $(+=;-=;*=;//=;%=;^=) $int",
    "$=int = $=int = $int",
    "$=int, $=int = $int, $int",
    "$=int, $=int = $pair",
    "$=int, $=int = $(list;sorted)($iterable)[:$(2;2;3)]",
    "$=int, *$=ints = $(list($iterable);$.ints)",
    "$=int, $.ints[$.int] = $int, $int",
    "$=int, ($=str, $=int) = $int, ($str, $int)",
    "$=str $(=;+=) $str",
    "$=float $(=;+=;-=) $float",
    "$=ints $(=;+=) $ints",
    *(
        f"$={name} = ${name}"
        for name in (
            "bool",
            "maybe",
            "either",
            "table",
            "pair",
            "bag",
            "point",
            "box",
            "trail",
            "stream",
            "action",
        )
    ),
    "$=maybe = $(None;0;5)",
    "$=global $(=;+=) $int",
    "$.ints[$(0;-1;1)] $(=;+=;-=) $int",
    "t(0, $.ints)[$int] $(=;+=) $int",
    "$.ints[0], $.ints[-1] = $.ints[-1], $.ints[0]",
    "$.ints[$slice] = $ints",
    "del $.ints[$(0;-1;1:;::2)]",
    "$.ints.$(append;append;remove)($int)",
    "$.ints.insert($int, $int)",
    "$.ints.extend($ints)",
    "$.ints.$(sort;reverse;clear)()",
    "$.maybes.append($maybe)",
    "$.maybes[$(0;-1)] = $maybe",
    "$.strs.append($str)",
    "$.table[$str] $(=;=;+=) $int",
    "del $.table[$str]",
    "$.table.update($table)",
    "$.grid[$pair] = $int",
    "$.bag.$(add;discard;remove)($int)",
    "$=bag $(|=;&=;-=) $bag",
    "$.queue.$(append;appendleft;rotate)($int)",
    "$box.$(value;doubled) $(=;+=) $int",
    "$.rows[$(0;-1)][$(0;-1)] $(=;+=) $int",
    "$.rows[$(0;-1)] $(=;+=) $ints",
    "$.rows.append($ints)",
    "$.boxes.append($box)",
    "$.boxes[$(0;-1)].value, $.box.value = $int, $int",
    "$.flags[$int] = $bool",
    "$.tally[$str] += $int",
    "$.bank.count $(=;+=) $int",
    "$.bank.items $(=;+=) $ints",
    "$.bank.add($int)",
    "$=int, $=int = $splitter($int)",
    "$.box.value, $=int = $splitter($int)",
    "$=int = $(min;max)($same, $int)",
    "$=int = $small($(1;$same), $int)",
    "$=int, $=int = $(min;max)($.int, $.int), max($.int, $(2;$.int))",
    "$action($int)",
    "$.trail.$(last = $finder($int);point = $point;count = $maybe;clear())",
    "print($decorator(negated).__name__, $function.__name__[:5])",
    "print($decorated.__name__[:5])",
    "$.ints$(.append(Level.HIGH);[0] = Level.LOW)",
    "print($.int in range($(;0, )$same), t(0, $int) in (0, $.int))",
    "print(math.fabs(Sparse($bool)))",
    "$=ints = [$($int, ;)*$ints, $($int;*$ints)]",
    "print($.ints == $ints, $point != $point, sorted($.strs, reverse=$bool), any([$bool, $bool]))",
    "assert $test, $str",
    "if $test:\n    raise $error",
)

COMPOUND = paragraphs("""
    $A, $B = $int, $(str($int);[$int];None)
    $A, $B = $B, $A$(; * 2)
    print($A, $B * 2, [$A], not $A)

    $A = $int
    print($A * 2, $(($A := "ab");($A := "ab") if $test else 0;[$A := "ab" for _ in range($int % 2)]))
    print($A * 2)

    if $test:
        $block

    if $test:
        $block
    else:
        $block

    if $test:
        $block
    elif $test:
        $block
    else:
        $block

    if $test:
        $A = $int
    else:
        $A = $int
    $block[A:int]

    if $(;not )$.box:
        $block

    if ($A := $maybe) is not None:
        $B = $A - 1
        $block[B:int]

    $A = $either
    if isinstance($A, int):
        $B = $A + 1
        $block[B:int]
    else:
        $C = $A * 2
        $block[C:str]

    if $=maybe $(is not None;and $bool):
        $same += $int
        print($same + 1)

    def $A(items: list[int]) -> None:
        if len(items) < 6:
            items.$(append(1);insert(0, 2);extend([3]);pop())
    $C = $(list($ints);$.ints;$.bank.items)
    for $B in $C:
        $A($($C;$.ints;[0]))
        print($B)

    $A = [$(1;$int, $int)]
    for $B in range($int % 4):
        $A.append($int[B:int] + $(0;len($A);$A[-1]))
        $loop[B:int]
    $block[A:ints]
    print($A)

    $A: list[int] = []
    for $B in $(range($int % 4);$iterable):
        $A.append($int[B:int])
    $block[A:ints]
    print($A)

    $A: list[int] = []
    try:
        $A.append($int)
        $block
        $A.append($int[A:ints])
    finally:
        print($A)

    $A = $int
    $B = $A $(+;*;//) $(2;-3)
    $block[A:int,B:int]
    print($A, $B)

    for $A in (3, 0, -2):
        $block[A:int]
        print($small($A, $int), $splitter($int[A:int])[$(0;1)], $int[A:int])

    for $A in range(2):
        $B = $(halves($int);$splitter($A);($int, $int);Spot($int, $A))
        $loop[A:int]
        print($B[1], $B[0])

    $A = $finder($int)
    if $A$(; is not None):
        $B, $C = $A
        $block[B:int,C:int]

    $A = $stream
    try:
        $(;$=int = )next($A)
    except StopIteration:
        $block
    else:
        $block

    for $A in $.ints:
        $loop[A:int]
        if len($same) < 5:
            $(print;$function)(len($same))
            $same.append($A)

    for $A in $.boxes:
        $loop[A:box]

    for $A in $.rows:
        $loop[A:ints]

    for $A in $generator($int):
        $loop[A:int]

    def $B(first: int) -> Iterator[int]:
        for step in range(3):
            yield step + first
            if step == first:
                return
        $(yield first;print(first);pass)
    $C = $int
    for $A in $B($C):
        $C += 1
        $loop[A:int]

    for $A, ($B, $C) in enumerate(zip($.ints, $ints), $int):
        $loop[A:int,B:int,C:int]

    for $A in $iterable:
        $loop[A:int]

    for $A in range($int % 4):
        $loop[A:int]

    for $=int in $iterable:
        $loop

    for $A in $iterable:
        $loop[A:int]
    else:
        $block

    for $A, $B in enumerate($(list($.str);$.strs;$.str), $(0;1)):
        $loop[A:int,B:str]

    for $A, $B in zip($iterable, $iterable):
        $loop[A:int,B:int]

    for $A in reversed($(range(3);range(1, 8, 3);$.ints)):
        $loop[A:int]

    for $A, $B in $table.copy().items():
        $loop[A:str,B:int]

    for $A in $maybes:
        $loop[A:maybe]

    $A = 0
    while $A < 3 and $test:
        $A += 1
        $loop[A:int]
    else:
        $block

    $A = 0
    while True:
        $A += 1
        if $A > 2:
            break
        $loop[A:int]

    try:
        $block
    except $caught as $A:
        report($A)
        $block

    try:
        $block
    finally:
        $block

    try:
        $block
        if $test:
            raise $error
    except Oops as $A:
        print($A.code)
    except $caught:
        $block
    else:
        $block
    finally:
        $block

    try:
        $block
    except $caught as $A:
        if $test:
            raise
        raise $error from $A

    with Guard($int, swallows=$bool) as $A:
        $block[A:int]

    with $manager($int) as $A:
        $block[A:int]

    for $A in $.ints[:3]:
        $=int = $(min;max)($same, $int[A:int])
        print($(min;max)($int[A:int], $int), abs($int[A:int]), $lenient($maybe))
        $=int = $small($($same;$A;$global), $($same;$global;$int))

    for $A in range(-1, 2):
        $=int, $=int = $splitter($($A;$.int))
        $B = $finder($A)
        print($B[1] if $B else $.bank.spare)

    match ($int, $int):
        case ($A, $B) if $A $(<;!=) $B:
            $block[A:int,B:int]
        case (_, $C) if $test[C:int]:
            print($C)

    match $.point:
        case Point($A, $B) if $A > $B + 1:
            $block[B:int]
    print($A)

    match ($.int, $.int):
        case ($A, $B) if $A $(<;>) $B:
            print($B)
    print($A)

    match $.int:
        case $A if $A > 1:
            $block[A:int]
    print($A)

    $A = $int
    print($small(second=$A, first=($A := $A + 1)), $A)

    for $A in range(3):
        $B = [$A + $C for $C in range($A - 1)]
        print(len($B), $B)

    $A = $stream
    try:
        print(next($A))
        $=int = next($A)
    except StopIteration:
        $block

    $A = $($stream;map($small, [0], [0]);(6 // $B for $B in $.ints))
    try:
        $=int = next($A)
    except StopIteration:
        $block
    except$(; ValueError):
        raise $error

    with Guard($int), Guard($int, $bool):
        $block

    match $int:
        case 0:
            $block
        case 1 | 2 | -1:
            $block
        case $A if $test[A:int]:
            $block[A:int]

    match $ints:
        case [$A]:
            $block[A:int]
        case [$(_;3;5), $B, *$C] if $test[B:int]:
            $block[B:int,C:ints]
        case _:
            $block

    match $point:
        case Point(0, $A):
            $block[A:int]
        case Point(y=$B) as $C:
            $block[B:int,C:point]

    match ($int, $str):
        case (1, $A):
            $block[A:str]
        case ($B, "a" | ""):
            $block[B:int]

    match $either:
        case int($A):
            $block[A:int]
        case str() as $B:
            $block[B:str]

    match $color:
        case Color.RED:
            $block
        case _:
            $block

    match $table:
        case {"a": $A, **$B}:
            $block[A:int,B:table]

    def $A($B: int = $int) -> int:
        $closure[B:int]
    print($int, $A($int), $int)
    $=action = $A

    def $A($B: int) -> int:
        $closure[B:int]
    $block[A:action]

    $A = $generator($int)
    print(next($A, None))
    $block
    print($A.send($int))
    $A.close()

    $A = $generator($int)
    print(next($A))
    print($A.throw($error))
""")

# Each is right to refuse, and has to print what CPython prints if it is not. Few styles have them.
MAY_BE_REFUSED = "# may be refused"
RISKY = tuple(
    each.replace("#", MAY_BE_REFUSED)
    for each in paragraphs("""
        $A = 0
        for $B in {9, 2, 8, $.int}:  #
            $A = $($A * 2 + $B;$B - $A;$B;$A + $B)
        print($A)

        for $A in {9, 2, 8}:  #
            $(print($A);$.ints.append($A);$.box.step($A * $same.value))

        $A = $(list({9, 2, 8});[$B * 2 for $B in {9, 2, 8}];{$B: 1 for $B in {9, 2, 8}})  #
        print($(;len;sum;sorted;max;list)($A))

        $A = $(list;tuple)({9, 2, 8})  #
        print($($A;$A[0];$A[-1] + $.int;len($A)))

        $A, $C = 0, dict[int, int]()
        for $B in {9, 2, 8}:  #
            $($A += $B;$A = max($A, $B);$C[$B] = 1;$C[$B % 2] = $B;$.box.value += $B)
            $(pass;$A *= 2;$C[$B] = $A;if $B == 2: break)
        print($A, $($C;sorted($C.items());len($C)))

        def $A(*, high: int, low: int) -> int:
            return high - low
        def $B(*, low: int, high: int) -> int:
            return high - low
        for $C in [$A, $B]:  #
            print($C(high=5, low=1))  #

        for $A in (1e39, 0.5):  #
            print($A < 1e40)  #

        $A = playdate.getSecondsSinceEpoch()[0]
        print($A + 0.5 > $A)  #
    """)
)

IN_LOOPS = ("if $test:\n    break", "if $test:\n    continue")
IN_FUNCTIONS = ("if $test:\n    return $int",)
IN_GENERATORS = (
    "yield $int",
    "yield $int",
    "$=maybe = yield $int",
    "print($int, (yield $int), $int)",
    "$=int += (yield $int) or 0",
    "$=int = yield from $generator($int)",
    "yield from $generator($int)",
)

# `$name` is the definition's own name.
DEFINITIONS = {
    "function": paragraphs("""
        def $name(first: int, second: int = 2, *rest: int) -> int:
            return $result[first:int,second:int] + sum(rest)

        def $name(first: int, second: int = -1, *rest: int) -> int:
            $body[first:int,second:int]

        def $name(first: int, second: int = 0, *rest: int) -> int:
            if second % 3 == 0:
                return $result[first:int]
            return $name(first + len(rest), second % 3 - 1) + $result[second:int]
    """),
    "small": paragraphs("""
        def $name(first: int, second: int) -> int:
            return $(second;first;first * 2;$global) $(+;-;&) $(first;second;3;second // 2)

        def $name(first: int, second: int) -> int:
            if first $(<;==;>=) $(second;0;$global):
                return $(second;0;first + 1)
            return $(first;max(first, second);LIMIT)

        def $name(first: int, second: int = 4) -> int:
            global $global
            $(first;second;$global) $(=;+=;//=) $(first;second + 1;6 // second)
            if first $(<;==) $(second;0):
                $(raise Oops(first);return second % first;second = abs(first))
            return $(first;min(first, second + 1);[4, 5][second]) + $(second;$global)
    """),
    "splitter": paragraphs("""
        def $name(first: int) -> tuple[int, int]:
            if $test[first:int]:
                return $result[first:int], first
            return $result[first:int], $result[first:int]

        def $name(first: int) -> tuple[int, int]:
            global $global
            $global += first
            return $pair[first:int]

        def $name(first: int) -> tuple[int, int]:
            if first $(<;==) $(0;1):
                return $(first;6 // first), $global
            first += 1
            return $(first;1), -first
    """),
    "lenient": paragraphs("""
        def $name(first: int | None, second: int = 2) -> int:
            if first is None:
                return $(second;0;$global)
            return first $(+;-;//) second

        def $name(first: int | None, second: int = 0) -> int:
            first = first or second
            $body[second:int]
    """),
    "decorator": paragraphs("""
        def $name(inner: Callable[[int], int]) -> Callable[[int], int]:
            calls = 0
            def wrapper(first: int) -> int:
                nonlocal calls
                calls += 1
                return inner($result[first:int,calls:int]) $(+;-) calls
            return wrapper

        def $name(inner: Callable[[int], int]) -> Callable[[int], int]:
            def wrapper(first: int) -> int:
                try:
                    return inner(first)
                except $caught:
                    return $result[first:int]
                finally:
                    print("left", first)
            return wrapper

        def $name(inner: Callable[[int], int]) -> Callable[[int], int]:
            print("decorated")
            return inner
    """),
    "decorated": paragraphs("""
        @$decorator
        def $name(first: int) -> int:
            $body[first:int]

        @$decorator
        @$(cache;$decorator)
        def $name(first: int) -> int:
            return $result[first:int]

        @cache
        def $name(first: int) -> int:
            return $name(first % 3 - 1) + 1 if first % 3 else t(0, first)

        def inner$name(first: int) -> int:
            return first * 2
        @wraps(inner$name)
        def $name(first: int) -> int:
            return inner$name($result[first:int])
    """),
    "manager": paragraphs("""
        @contextmanager
        def $name(first: int) -> Iterator[int]:
            print("in", first)
            try:
                yield $result[first:int]
            $(finally;except Oops;except Exception):
                print("out")
    """),
    "finder": paragraphs("""
        def $name(first: int) -> tuple[int, int] | None:
            if $test[first:int]:
                return None
            return $(halves(first);(0, first);Spot(first, 1))
    """),
    "generator": paragraphs("""
        def $name(first: int) -> Generator[int, int | None, int]:
            $steps[first:int]
    """),
    "class": paragraphs("""
        class $name(Box):
            def step(self, by: int) -> int:
                $body[self:box,by:int]

        class $name(Box):
            def __init__(self, start: int) -> None:
                self.value = $result[start:int]
                if start $(<;==) 1:
                    $(return;self = type(self)(2);self.value += 1)
                print(self.describe())

        class $name(Box):
            made = 5
            def __init__(self, start: int) -> None:
                super().__init__($result[start:int])
                self.extra = [start]
            def step(self, by: int) -> int:
                self.extra.append(by)
                return super().step($result[by:int]) + len(self.extra)
            def __bool__(self) -> bool:
                return self.value > 1
    """),
}
