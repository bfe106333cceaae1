"""Finds the packages, which pyproject.toml could only list by hand."""

from setuptools import find_namespace_packages, setup

_DEVICE = ["boards*", "lib.*", "mathmaze_core*"]
_CACHES = ["*__pycache__"]

# The device's files go below `mathmaze`, so that no top-level name but that one is installed.
setup(
    package_dir={"mathmaze": "simulator", "mathmaze.device": "."},
    packages=[
        "mathmaze",
        "mathmaze.device",
        *(f"mathmaze.{name}" for name in find_namespace_packages("simulator", _CACHES)),
        *(f"mathmaze.device.{name}" for name in find_namespace_packages(".", _CACHES, _DEVICE)),
    ],
)
