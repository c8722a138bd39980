"""Fail, saying why, if doublesix cannot be installed with the Python that runs this.

It has to run on the versions that it turns down.
"""

import platform
import sys

OLDEST = (3, 11)
# The last Numba for Intel Macs has no wheel for a later Python.
NEWEST_ON_INTEL_MAC = (3, 13)


def fault(version, system, machine):
    if version < OLDEST:
        return "doublesix needs Python {}.{} or newer".format(*OLDEST)
    if (system, machine) == ("darwin", "x86_64") and version > NEWEST_ON_INTEL_MAC:
        return "On an Intel Mac, doublesix needs Python {}.{} or older".format(*NEWEST_ON_INTEL_MAC)
    return None


if __name__ == "__main__":
    found = fault(sys.version_info[:2], sys.platform, platform.machine())
    if found:
        sys.exit(
            found + ", and this is " + platform.python_version() + ".\n"
            "Install another, and name it like this: make run PYTHON=python3.13"
        )
