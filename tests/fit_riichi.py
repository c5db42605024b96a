"""The released name of `python -m tools.fit_coach riichi`."""

from tools.fit_coach.__main__ import main

if __name__ == "__main__":
    main(["riichi"])
