"""The released name of `python -m tools.fit_riichi`."""

import runpy

if __name__ == "__main__":
    runpy.run_module("tools.fit_riichi", run_name="__main__")
