"""The released name of `python -m tools.artwork`. Like that, it needs a checkout."""

import runpy

if __name__ == "__main__":
    runpy.run_module("tools.artwork", run_name="__main__")
