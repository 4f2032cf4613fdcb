import re

import pytest

from playdate_stubs.bundle.formats import bytecode
from playdate_stubs.emulator.vm import lua_module
from tests.transpile.parity import compiled
from transpile.compiler.backend.lua import nodes as lua
from transpile.compiler.backend.lua.parser import parse
from transpile.compiler.backend.lua.printer import Printer
from transpile.compiler.backend.runtime import helpers, linker
from transpile.compiler.builtins.exceptions import EXCEPTIONS

DEVICE_GLOBALS = {
    *("assert", "coroutine", "debug", "error", "getmetatable", "ipairs", "math", "next", "pairs", "pcall"),
    *("print", "rawequal", "rawget", "rawlen", "rawset", "select", "setmetatable", "string", "table"),
    *("tonumber", "tostring", "type", "utf8", "xpcall", "playdate", "json", "py2pdx_last_line"),
}


def text_of(body):
    printer = Printer()
    printer.block(body)
    return "\n".join(line for line, _ in printer.lines)


def link(*used, prunes=True):
    return linker.link(parse(f"return {', '.join(used)}"), prunes)


def linked(*used):
    return [helper.name for helper in link(*used, prunes=False)]


def on_one_line(source):
    """Without comments. Bytecode then has the same line numbers however the source was laid out."""
    code = re.sub(r"""(?s)("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\[\[.*?]])|--[^\n]*""", r"\1", source)
    return " ".join(code.split())


@pytest.mark.parametrize("path", helpers.FILES, ids=lambda path: path.name)
def test_a_helper_that_is_read_and_printed_has_the_same_bytecode(path):
    source = path.read_text(encoding="utf-8")
    before, after = (bytecode.dump(on_one_line(each).encode()) for each in (source, text_of(parse(source))))
    assert before == after


def test_helpers_use_only_each_other_and_what_the_device_has():
    known = helpers.by_name().keys() | DEVICE_GLOBALS
    unknown = {
        (helper.name, node.name)
        for helper in helpers.by_name().values()
        for node in lua.walk(helper.body)
        if type(node) is lua.Var and node.fixed and node.name not in known
    }
    assert unknown == set()


def test_no_two_helpers_have_one_name():
    names = [each.name for path in helpers.FILES for each in helpers.split(path.read_text(encoding="utf-8"))]
    assert sorted(names) == sorted(helpers.by_name())


def test_each_helper_loads_with_only_what_it_links_and_defines_just_its_name():
    defined_by = (
        lua_module(64)
        .LuaRuntime(encoding=None)
        .eval("""function(source)
        local env, names = setmetatable({}, { __index = _G }), {}
        assert(load(source, "helpers", "t", env))()
        for name in pairs(env) do names[#names + 1] = name end
        return table.concat(names, " ")
    end""")
    )
    for name in sorted(helpers.by_name()):
        names = linked(name)
        defined = defined_by("\n".join(helpers.by_name()[each].code for each in names).encode())
        assert set(defined.decode().split()) == set(names), name


KIND = "function f(x) if x.__kind == 'a' then g() end end"
OPTIONAL = "function f(x, y) if y then g() end return x end"


@pytest.mark.parametrize(
    ("source", "program", "expected"),
    [
        (OPTIONAL, "f(a)", "function f(x) return x end"),
        (OPTIONAL, "f(a, nil)", "function f(x) return x end"),
        (OPTIONAL, "f(a, b)", None),
        (OPTIONAL, "f(a())", None),
        (OPTIONAL, "a(f)", None),
        (
            "function f(x) if type(x) == 'string' then return 1 end g() end",
            'f("a")',
            "function f() return 1 end",
        ),
        (KIND, "f(a)", "function f() end"),
        (KIND, 'a.__kind = "b"; f(a)', "function f() end"),
        (KIND, 'a.__kind = "a"; f(a)', None),
        (KIND, "a.__kind = b; f(a)", None),
        (KIND, 'rawset(a, "__kind", b); f(a)', None),
        (KIND, "f({ __kind = b })", None),
        ("function f(x) if x.width or x.__name then g() end end", "f(a)", None),
        (
            "function f(x) local m = getmetatable(x) return m.__hash__ or x end",
            "f(a)",
            "function f(x) return x end",
        ),
        ("function f(x, y) return y or x() end", "f(a)", "function f(x) return (x()) end"),
        (
            "function f(x, y) if x() and y then g() end end",
            "f(a)",
            "function f(x) if x() and nil then end end",
        ),
        ("function f(x) local _ = x[5] end", "f(a)", None),
        ("function f(x) local y while x() do if y then g() end y = x() end end", "f(a)", None),
        (
            "function f() local y, z = h() if z == -2 then g() end end",
            "f()",
            "function f() local y, z = h() end",
        ),
        ("function f(x) local n = 1 while x() do n = n + 1 end if n == 2 then g() end end", "f(a)", None),
        ("function f(x) local n = 1 while x() do n = -n end if n == -1 then g() end end", "f(a)", None),
        ("function f(x) if x == 1 then g() end end", "f(1.0)", None),
        ("function f(x) error(x) g() end", "f(a)", "function f(x) error(x) end"),
        ("function f(x) goto on; g() ::on:: x() end", "f(a)", "function f(x) goto on ::on:: x() end"),
        ("function f(x) local y, z = h() if z > y then g(x) end end", "f(a)", None),
        (
            "Limbs = {}\nfunction Limbs.a() end\nfunction Limbs.b() g() end",
            "Limbs.a()",
            "Limbs = {} function Limbs.a() end",
        ),
        (
            "Large = {}\nfunction Large.__add() end\nfunction Large.__pow() g() end",
            "a(Large + 1)",
            "Large = {} function Large.__add() end",
        ),
        ("f = { __fields = 1, __close = 2, n = 3 }", "a(f)", "f = { __close = 2, n = 3 }"),
        ("f = {}\nfunction f.__neg__() g() end", 'a(f["__" .. b .. "__"])', None),
    ],
)
def test_only_what_the_program_cannot_reach_is_pruned(monkeypatch, source, program, expected):
    source = source.replace("'", '"')
    found = helpers.split(f"{source}\nfunction g() print() end\nfunction h() return 1, 2 end")
    monkeypatch.setattr(helpers, "by_name", lambda: {each.name: each for each in found})
    kept = {each.name: on_one_line(text_of(each.body)) for each in linker.link(parse(program))}
    assert kept[found[0].name] == on_one_line(expected or source)
    assert ("g" in kept) == (expected is None and "g(" in source)


@pytest.mark.parametrize(
    ("source", "unwanted"),
    [
        ("from enum import Enum\nclass A(Enum):\n    B = 1\nprint(A.B.name)", "eq"),
        ("print([[1]] == [[2]])", "ask_both|same_entries|same_fields"),
        ("print([1])", "entries|dict_original"),
        ("print([1].index(1), b'a' in b'ab')", "repr|key_of"),
        ("print('ab'.startswith('a'))", "str_window|fail"),
    ],
)
def test_a_program_links_no_code_for_what_it_does_not_have(source, unwanted):
    assert re.findall(rf"\b(?:{unwanted})\(", compiled(source).lua) == []


def test_the_runtime_leaves_lua_nothing_to_fold_that_differs_at_32_bits():
    for path in helpers.FILES:
        source = path.read_bytes()
        assert bytecode.narrow(bytecode.dump(source)) == bytecode.dump(source, lua=lua_module(32)), path.name


def test_a_base_class_comes_before_the_class():
    order = linked("KeyError")
    assert (
        order.index("class") < order.index("Exception") < order.index("LookupError") < order.index("KeyError")
    )


@pytest.mark.parametrize("used", ["List", "list_append", "list_pop", "list_slice", "str_len", "range"])
def test_simple_helpers_bring_in_neither_repr_nor_dicts(used):
    assert [name for name in linked(used) if re.fullmatch("repr|Dict|UNICODE.*", name)] == []


def test_every_exception_that_a_program_may_name_is_a_helper():
    assert set(EXCEPTIONS) <= helpers.by_name().keys()
