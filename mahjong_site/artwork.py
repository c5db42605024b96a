"""An alias of `python -m tools.artwork`, kept for compatibility. It too needs a checkout."""

import runpy

if __name__ == "__main__":
    runpy.run_module("tools.artwork", run_name="__main__")
