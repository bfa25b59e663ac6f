"""tox gives its commands an environment of their own; this puts the listener back into it."""

from __future__ import annotations

import os
from contextlib import suppress
from typing import Any

from . import FOLDER
from .events import INSIDE_RUNNER


def tox_before_run_commands(tox_env: Any) -> None:
    with suppress(Exception):
        if not os.environ.get(INSIDE_RUNNER):
            variables = tox_env.environment_variables
            variables["PYTHONPATH"] = os.pathsep.join(filter(None, [FOLDER, variables.get("PYTHONPATH")]))


# What tox.plugin.impl does. tox 3 loads this module too, and has neither that decorator nor this hook.
setattr(tox_before_run_commands, "tox_impl", {"optionalhook": True})
