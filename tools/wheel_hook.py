"""Hatch's build hook: builds the site and puts it in the wheel."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    scratch: str | None = None

    def dependencies(self) -> list[str]:
        lines = Path(self.root, "requirements/site.txt").read_text(encoding="utf-8").splitlines()
        return [line for line in lines if line and not line.startswith("#")]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # An editable install serves the checkout's dist/.
            return
        npm = shutil.which("npm")
        if not (npm and shutil.which("node")):
            sys.exit("Building Fray needs Node 20 or newer, with npm: https://nodejs.org/")
        if not Path(self.root, "node_modules").exists():
            self._run(npm, "ci", "--no-audit", "--no-fund", "--ignore-scripts")
        self.scratch = mkdtemp()
        site = str(Path(self.scratch, "site"))
        self._run(sys.executable, "-m", "tools.build", site)
        build_data["force_include"][site] = "fray/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch:
            shutil.rmtree(self.scratch)

    def _run(self, *command: str) -> None:
        path = os.pathsep.join(filter(None, ["py", os.environ.get("PYTHONPATH")]))
        subprocess.run(command, cwd=self.root, env=os.environ | {"PYTHONPATH": path}, check=True)
