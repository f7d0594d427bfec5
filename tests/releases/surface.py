"""Prints, as JSON, what a checkout offers besides its API. It is a script, so that it can run on another commit."""

import ast
import inspect
import io
import json
import os
import pkgutil
import re
import sys
import tomllib
from contextlib import redirect_stdout, suppress
from importlib import import_module
from pathlib import Path
from unittest import mock

import django
from django.core import management
from django.urls import URLResolver, get_resolver

OFFERED = ("campaigns.operations", "campaigns.writing", "campaigns.games")
FLAG = re.compile(r"(?<![\w-])--?[a-z][\w-]*")


def settings():
    """The variables that starting up really reads, less those that only its libraries care for."""
    environ = type(os.environ)
    with mock.patch.object(environ, "__getitem__", autospec=True, side_effect=environ.__getitem__) as read:
        django.setup()
    source = "".join(path.read_text() for path in Path("config").rglob("*.py"))
    names = {call.args[1] for call in read.call_args_list}
    return sorted(name for name in names if name.startswith("LAMPLIGHT_") or f'"{name}"' in source)


def script_variables():
    scripts = "".join(path.read_text() for path in Path("bin").iterdir())
    return sorted({*re.findall(r"\$\{([A-Z_]+):-", scripts), *re.findall(r"LAMPLIGHT_[A-Z_]+", scripts)})


def help_for(*words):
    sys.argv = ["lamplight", *words, "--help"]
    with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
        import_module("config.cli").main()
    return printed.getvalue()


def commands():
    """Each command alone, and with each of its flags."""
    helps = {f"lamplight {name}": help_for(name) for name in re.findall(r"^    (\w[\w-]*)", help_for(), re.M)}
    for name, app in management.get_commands().items():
        if Path(app).is_dir():
            parser = management.load_command_class(app, name).create_parser("manage.py", name)
            helps[f"manage.py {name}"] = parser.format_help()
    flagged = {f"{name} {flag}" for name, text in helps.items() for flag in FLAG.findall(text)}
    return sorted({*helps, *flagged, *(path.as_posix() for path in Path("bin").iterdir())})


def routes(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern)
        yield from routes(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


def pages():
    return sorted({route for route in routes(get_resolver().url_patterns) if not route.startswith(("api/v1/", "^"))})


def entry_points():
    scripts = tomllib.loads(Path("pyproject.toml").read_text())["project"]["scripts"]
    points = [*scripts.values(), "config.asgi:application", "config.wsgi:application", "config.urls:urlpatterns"]
    return {"scripts": sorted(scripts), "entry_points": sorted([*points, "config.settings"])}


def public_names(module):
    """What a module defines or lists in `__all__`, and not what it only imports."""
    names = set(getattr(module, "__all__", ()))
    for node in ast.parse(Path(module.__file__).read_text()).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names |= {part.id for target in targets for part in ast.walk(target) if isinstance(part, ast.Name)}
    # A single letter is a type variable.
    return sorted(name for name in names if not name.startswith("_") and len(name) > 1)


def imports():
    rules = pkgutil.walk_packages(import_module("moves.rules").__path__, "moves.rules.")
    return {name: public_names(import_module(name)) for name in (*OFFERED, *(each.name for each in rules))}


def callables(name, value):
    """A function, or a class and its methods."""
    if inspect.isfunction(value):
        yield name, value
    elif inspect.isclass(value):
        if inspect.isfunction(value.__init__):
            yield name, value
        for member, method in vars(value).items():
            if not member.startswith("_") and inspect.isfunction(method):
                yield f"{name}.{member}", method


def signatures():
    """Each parameter's name, its kind, and whether it must be given."""
    return {
        f"{module}:{called}": [
            f"{each.name} {each.kind.name} {'required' if each.default is each.empty else 'optional'}"
            for each in inspect.signature(function).parameters.values()
            if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
        ]
        for module, names in imports().items()
        for name in names
        for called, function in callables(name, getattr(import_module(module), name))
    }


if __name__ == "__main__":
    assert Path(import_module("config").__file__).is_relative_to(Path.cwd()), "Another checkout's code was imported."
    found = {"settings": settings(), "script_variables": script_variables(), "commands": commands()}
    found |= entry_points() | {"pages": pages(), "imports": imports(), "signatures": signatures()}
    print(json.dumps(found))
