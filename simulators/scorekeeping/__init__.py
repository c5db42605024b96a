"""The parts of the scorekeeper, whose page is pages/scorekeeper.py."""
