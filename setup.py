"""Compiles the engines if this machine can, and puts `conf/` and `experiments/` inside the package."""

import shutil
import sys
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).resolve().parent
sys.path.insert(0, str(ROOT / "scripts"))
RETRY = "To retry, install again with pip's --force-reinstall --no-deps --no-cache-dir --verbose"


def compile_engines(profile: bool) -> str | None:
    """Returns why that failed. Only a release stops for it, since the engines can run interpreted."""
    from build_backend import tell_user
    from c_compilers import BuildError
    from compile import choose_compiler, compile_missing, is_built, is_release, native

    try:
        if not is_built():
            compile_missing(native["units"](), choose_compiler(), profile)
    except BuildError as error:
        if is_release():
            sys.exit(f"boardsim: no wheel is made for a release, because {error}")
        tell_user(f"games will run interpreted, because {error}. {RETRY}")
        return f"When boardsim was installed, {error}. {RETRY}"
    return None


class BuildWithEngines(build_py):
    def run(self) -> None:
        from compile import native

        failure = compile_engines(profile=not self.editable_mode)  # that is built again after every edit
        if self.editable_mode:
            return
        package = Path(self.build_lib, "boardsim")
        shutil.rmtree(package, ignore_errors=True)  # files of an earlier build would be packed too
        super().run()
        for directory in ("conf", "experiments"):
            shutil.copytree(ROOT / directory, package / "_data" / directory)
        for unit in native["units"]():
            if unit.directory.is_dir():
                shutil.copytree(unit.directory, package / "_compiled" / unit.fingerprint)
        if failure:
            (package / native["BUILD_FAILURE"].name).write_text(failure, encoding="utf-8")


class ForOnePlatform(Distribution):
    def has_ext_modules(self) -> bool:
        return True


setup(cmdclass={"build_py": BuildWithEngines}, distclass=ForOnePlatform)
