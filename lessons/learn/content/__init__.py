"""The lessons. Positions are written in notation, and the engine finds the answers."""
