"""Finds the packages, which pyproject.toml could only list by hand."""

from setuptools import find_namespace_packages, setup

_ROOMS = ["boards*", "lib.*", "mathmaze_core*", "classroom*", "simulator*", "tools*"]
_LEFT_OUT = ["*__pycache__", "*node_modules*", "tools.launcher"]

# The rooms go below `mathmaze`, so that no top-level name but that one is installed.
setup(
    package_dir={"mathmaze": "tools/launcher", "mathmaze.rooms": "."},
    packages=[
        "mathmaze",
        "mathmaze.rooms",
        *(f"mathmaze.rooms.{name}" for name in find_namespace_packages(".", _LEFT_OUT, _ROOMS)),
    ],
)
