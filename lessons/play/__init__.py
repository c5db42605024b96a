"""The practice table: games against bots and with friends. See docs/playing.md."""
