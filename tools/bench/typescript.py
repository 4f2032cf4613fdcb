"""The same programs through TypeScriptToLua, where Node is installed."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

VERSION = "1.37.1"


class Unavailable(Exception):
    """Why TypeScriptToLua cannot be measured on this machine."""


def _run(command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise Unavailable(f"{Path(command[0]).name} failed: {(done.stdout + done.stderr).strip()[-500:]}")


def _compiler() -> list[str]:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm:
        raise Unavailable("Node is not installed")
    home = user_cache_path("py2pdx") / f"typescript-to-lua-{VERSION}"
    script = home / "node_modules/typescript-to-lua/dist/tstl.js"
    if not script.exists():
        home.mkdir(parents=True, exist_ok=True)
        (home / "package.json").write_text('{"private": true}')
        _run([npm, "install", "--ignore-scripts", "--no-audit", f"typescript-to-lua@{VERSION}"], home)
    return [node, str(script)]


def compile_typescript(sources: list[Path]) -> dict[str, bytes]:
    """Each program's Lua, with the helpers it uses inlined, by name."""
    command = _compiler()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for source in sources:
            shutil.copy(source, folder)
        settings = {
            "compilerOptions": {"target": "esnext", "lib": ["esnext"], "strict": True, "types": []},
            "tstl": {"luaTarget": "5.4", "luaLibImport": "inline"},
        }
        (folder / "tsconfig.json").write_text(json.dumps(settings))
        _run([*command, "-p", "tsconfig.json"], folder)
        return {source.stem: (folder / f"{source.stem}.lua").read_bytes() for source in sources}
